import { serverInfo } from '../../../client/http.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { BASE } from '../../browser/route.ts';
import { useLoaded } from '../../ui/loading.tsx';

/** The site's base URL for another device. A page opened on `localhost` gives the address that phones can reach. */
export function useSiteAddress(): string {
  const info = useLoaded(() => serverInfo(BASE), BASE);
  return ((info && !isRefusal(info) && info.lan) || BASE).replace(/\/?$/, '/');
}

/** An address as people type it. */
export const withoutScheme = (address: string): string => address.replace(/^https?:\/\//, '');
