import type { JSX } from 'preact';
import { NotFound } from '../ui/error-page.tsx';
import { Lazy, type PageProps } from '../ui/loading.tsx';

const wall = () => import('./wall/wall.tsx');

/** `n`, `n/CODE` and `n/CODE/tv`. */
export default function TournamentPages({ path: [, code, screen] }: PageProps): JSX.Element {
  if (code === undefined) return <NotFound />;
  if (screen === undefined) return <NotFound key={code} />;
  if (screen === 'tv') return <Lazy key={code} load={wall} code={code} />;
  return <NotFound />;
}
