import type { JSX } from 'preact';
import { useErrorBoundary, useEffect } from 'preact/hooks';
import { boxNamed, loadUi } from '../games/list.ts';
import { Home } from './home.tsx';
import { Lazy } from '../ui/loading.tsx';
import { Notices } from './notices.tsx';
import { route } from '../browser/route.ts';
import { me } from '../storage/people.ts';
import { Crash, NotFound } from '../ui/error-page.tsx';
import { prefetchOnline } from '../tables/play/online-parts.tsx';

const myGames = () => import('../tables/history/my-games.tsx');
const playerPages = () => import('../player/pages/index.tsx');
const forPerson = () => import('./for-person.tsx');
const tournamentPages = () => import('../tournaments/pages.tsx');
const circles = () => import('../circles/index.tsx');
const about = () => import('./about.tsx');

/** What those pages will ask for is fetched beside them, which saves a round trip. */
function gamePages(): Promise<typeof import('./game-pages.tsx')> {
  const [first] = route.peek();
  if (first === 't') prefetchOnline();
  else if (boxNamed(first!)) loadUi(first!).catch(() => undefined);
  return import('./game-pages.tsx');
}

function Page({ path }: { path: readonly string[] }): JSX.Element {
  const [error, retry] = useErrorBoundary(console.error) as [unknown, () => void];
  useEffect(() => void (error && retry()), [path]);
  const [first] = path;
  if (error) return <Crash />;
  if (first === undefined) return <Home />;
  if (boxNamed(first) || first === 'game' || first === 't') return <Lazy load={gamePages} path={path} />;
  // An address under `#/file` names a saved game, which is opened from My games.
  if (first === 'games' || first === 'file') return <Lazy load={myGames} />;
  if (first === 'me' || first === 'link') return <Lazy load={playerPages} path={path} />;
  if (first === 'n') return <Lazy load={tournamentPages} path={path} />;
  if (first === 'circles') return <Lazy load={circles} path={path} />;
  if (first === 'for') return <Lazy load={forPerson} path={path} />;
  return first === 'about' ? <Lazy load={about} /> : <NotFound />;
}

export function App(): JSX.Element {
  return (
    <>
      <Page key={me.value} path={route.value} />
      <Notices />
    </>
  );
}
