import type { JSX } from 'preact';
import { refuse } from '../../table/refusal.ts';
import { HAS_SERVER } from '../browser/route.ts';
import { RefusalPage } from '../tables/shared/refusal-page.tsx';
import { NotFound } from '../ui/error-page.tsx';
import { Lazy, type PageProps } from '../ui/loading.tsx';

const setupPage = () => import('./programme/setup-page.tsx');
const nightPage = () => import('./phone/night-page.tsx');
const wall = () => import('./wall/wall.tsx');

/** `n`, `n/CODE` and `n/CODE/tv`. */
export default function TournamentPages({ path: [, code, screen] }: PageProps): JSX.Element {
  if (!HAS_SERVER) return <RefusalPage refusal={refuse('no-server')} />;
  if (code === undefined) return <Lazy load={setupPage} />;
  if (screen === undefined) return <Lazy key={code} load={nightPage} code={code} />;
  return screen === 'tv' ? <Lazy key={code} load={wall} code={code} /> : <NotFound />;
}
