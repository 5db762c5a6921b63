import type { JSX } from 'preact';
import { useErrorBoundary, useEffect } from 'preact/hooks';
import { boxNamed } from './games.ts';
import { Home } from './home/home.tsx';
import { Lazy } from './shell/loading.tsx';
import { Notices } from './shell/notices.tsx';
import { route } from './shell/route.ts';
import { Crash, NotFound } from './shell/trouble.tsx';

const pages = {
  games: () => import('./table/my-games.tsx'),
  about: () => import('./home/about.tsx'),
  game: () => import('./table/table-page.tsx'),
  t: () => import('./table/table-page.tsx'),
  file: () => import('./table/table-page.tsx'),
};
const gamePage = () => import('./table/game-page.tsx');

function Page({ path }: { path: readonly string[] }): JSX.Element {
  const [error, retry] = useErrorBoundary(console.error) as [unknown, () => void];
  useEffect(() => void (error && retry()), [path]);
  const [first] = path;
  if (error) return <Crash />;
  if (first === undefined) return <Home />;
  const load = boxNamed(first) ? gamePage : Object.entries(pages).find(([name]) => name === first)?.[1];
  return load ? <Lazy key={first} load={load} path={path} /> : <NotFound />;
}

export function App(): JSX.Element {
  return (
    <>
      <Page path={route.value} />
      <Notices />
    </>
  );
}
