// Everything that needs a table or a game's rules, which the home page does without.
import type { JSX } from 'preact';
import { boxNamed } from '../games/list.ts';
import { GamePage } from '../tables/setup/game-page.tsx';
import { Lazy, type PageProps } from '../ui/loading.tsx';
import { NotFound } from '../ui/error-page.tsx';
import { LiveTable } from '../tables/play/live-table.tsx';
import type { TableSource } from '../tables/shared/session.ts';

const recordPage = () => import('../tables/history/record-page.tsx');

/** `SOURCE/CODE`, which may go on with `tv`, `replay` or `review`. */
function TablePage({ path }: PageProps): JSX.Element {
  const [source, code, screen] = path as [TableSource, string?, string?];
  if (code === undefined) return <NotFound />;
  const key = `${source}/${code}`;
  if (screen === 'replay' || screen === 'review') {
    return <Lazy key={key} load={recordPage} source={source} code={code} screen={screen} />;
  }
  if (screen !== undefined && screen !== 'tv') return <NotFound />;
  return <LiveTable key={key} source={source} code={code} isTelevision={screen === 'tv'} />;
}

export default function GamePages({ path }: PageProps): JSX.Element {
  return boxNamed(path[0]!) ? <GamePage key={path[0]} path={path} /> : <TablePage path={path} />;
}
