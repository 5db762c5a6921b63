import type { JSX } from 'preact';
import { NotFound } from '../ui/error-page.tsx';
import type { PageProps } from '../ui/loading.tsx';

/** `n`, `n/CODE` and `n/CODE/tv`. */
export default function TournamentPages({ path: [, code, screen] }: PageProps): JSX.Element {
  if (code === undefined) return <NotFound />;
  if (screen === undefined) return <NotFound key={code} />;
  return <NotFound />;
}
