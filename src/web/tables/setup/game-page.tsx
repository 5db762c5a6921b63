import type { JSX } from 'preact';
import { boxNamed, loadUi } from '../../games/list.ts';
import { Lazy, Loading, useLoaded, type PageProps } from '../../ui/loading.tsx';
import { href } from '../../browser/route.ts';
import { Screen } from '../../ui/screen.tsx';
import { NotFound } from '../../ui/error-page.tsx';
import { texts } from '../../language/texts.ts';
import { useGameColour } from '../shared/game-colour.ts';
import { FrontPage } from './front-page.tsx';

const t = texts('tables', 'frontPage');

const progressPage = () => import('../progress/page.tsx');

/** `GAME`, `GAME/progress`, `GAME/rules`, or one of the game's own pages. */
export function GamePage({ path: [id, name, ...rest] }: PageProps): JSX.Element {
  const box = boxNamed(id!)!;
  const ui = useLoaded(() => loadUi(box.id), box);
  useGameColour(box.id);
  if (!ui) return <Loading />;
  if (name === undefined) return <FrontPage box={box} ui={ui} />;
  if (name === 'progress') return <Lazy load={progressPage} game={box.id} />;
  if (name === 'rules') {
    return (
      <Screen title={t.rulesOf({ game: box.text.name })} back={href(box.id)}>
        <div class="paper stack">
          <Lazy load={ui.rules} path={rest} />
        </div>
      </Screen>
    );
  }
  if (!Object.hasOwn(ui.pages, name)) return <NotFound />;
  return <Lazy key={name} load={ui.pages[name]!.load} path={rest} />;
}
