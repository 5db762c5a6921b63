// What only some connections can use. It is fetched with the socket, so a local game never downloads it.
import type { ComponentType, FunctionComponent } from 'preact';
import { prefetchTexts } from '../../language/texts.ts';
import { useLoaded } from '../../ui/loading.tsx';
import type * as Online from '../online/index.ts';

export const loadOnline = (): Promise<typeof Online> => import('../online/index.ts');

export function prefetchOnline(): void {
  prefetchTexts(['online', 'notifications', 'readers']);
  loadOnline().catch(() => undefined);
}

function part<P extends object>(pick: (online: typeof Online) => ComponentType<P>): FunctionComponent<P> {
  return function OnlinePart(props) {
    const online = useLoaded(loadOnline, loadOnline);
    const Part = online && pick(online);
    return Part ? <Part {...props} /> : null;
  };
}

export const FairnessCheck = part((online) => online.FairnessCheck);
export const Invitation = part((online) => online.Invitation);
export const Lobby = part((online) => online.Lobby);
export const Notifications = part((online) => online.Notifications);
export const Presence = part((online) => online.Presence);
export const ReactButton = part((online) => online.ReactButton);
export const ResignButton = part((online) => online.ResignButton);
