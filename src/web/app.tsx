import type { JSX } from 'preact';
import { useErrorBoundary, useEffect } from 'preact/hooks';
import { boxNamed } from './games.ts';
import { Home } from './home/home.tsx';
import { Lazy } from './shell/loading.tsx';
import { Notices } from './shell/notices.tsx';
import { route } from './shell/route.ts';
import { Crash, NotFound } from './shell/trouble.tsx';
import { GamePage } from './table/game-page.tsx';
import { TablePage } from './table/table-page.tsx';

const myGames = () => import('./table/my-games.tsx');
const about = () => import('./home/about.tsx');

function Page({ path }: { path: readonly string[] }): JSX.Element {
  const [error, retry] = useErrorBoundary(console.error) as [unknown, () => void];
  useEffect(() => void (error && retry()), [path]);
  const [first] = path;
  if (error) return <Crash />;
  if (first === undefined) return <Home />;
  if (boxNamed(first)) return <GamePage key={first} path={path} />;
  if (first === 'game' || first === 't' || first === 'file') return <TablePage path={path} />;
  if (first === 'games') return <Lazy load={myGames} />;
  return first === 'about' ? <Lazy load={about} /> : <NotFound />;
}

export function App(): JSX.Element {
  return (
    <>
      <Page path={route.value} />
      <Notices />
    </>
  );
}
