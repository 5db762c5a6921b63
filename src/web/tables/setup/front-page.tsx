import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { href } from '../../browser/route.ts';
import { hasDaily, type Box } from '../../games/list.ts';
import { texts } from '../../language/texts.ts';
import { prefer, preferences } from '../../storage/preferences.ts';
import { Button } from '../../ui/button.tsx';
import { Screen } from '../../ui/screen.tsx';
import { Tile } from '../../ui/tile.tsx';
import type { GameUi } from '../shared/game-ui.ts';
import { NewGame } from './new-game.tsx';
import { Shortcuts } from './shortcuts.tsx';
import css from './front-page.module.css';

const t = texts('tables', 'frontPage');

/** True on the first visit only. After it, the tutorial is a tile among the others. */
function useTutorialOffer(id: string): [isOffered: boolean, decline: () => void] {
  const { taught } = preferences.value;
  const [isOffered, setOffered] = useState(!taught.includes(id));
  useEffect(() => void (isOffered && prefer({ taught: [...taught, id] })), []);
  return [isOffered, () => setOffered(false)];
}

export function FrontPage({ box, ui }: { box: Box; ui: GameUi }): JSX.Element {
  const [isOffered, decline] = useTutorialOffer(box.id);
  const shownElsewhere = [...ui.tools, ...(isOffered ? ['tutorial'] : [])];
  const tileOf = (path: string): JSX.Element | undefined => {
    const { tile } = ui.pages[path]!;
    return (
      tile && (
        <Tile
          key={path}
          href={href(box.id, path)}
          icon={tile.icon}
          title={tile.title()}
          blurb={tile.blurb()}
        />
      )
    );
  };
  return (
    <Screen title={box.text.name} isWide>
      <div class="columns">
        <div class="stack">
          <div class={`paper ${css.lid}`}>
            <div class={css.banner}>
              <ui.Banner />
              <p>{box.text.edition}</p>
            </div>
            {hasDaily(box) && <Shortcuts box={box} />}
          </div>
          {isOffered && (
            <div class={`paper row ${css.offer}`}>
              <p>{t.offer}</p>
              <Button href={href(box.id, 'tutorial')}>{t.learn}</Button>
              <Button kind="quiet" icon="close" label={t.skip} onClick={decline} />
            </div>
          )}
          <NewGame id={box.id} ui={ui} />
        </div>
        <div class={`stack ${css.more}`}>
          <h2 id="more">{t.more}</h2>
          <nav class="tiles" aria-labelledby="more">
            <Tile href={href(box.id, 'progress')} icon="trophy" title={t.progress} blurb={t.progressBlurb} />
            {Object.keys(ui.pages)
              .filter((path) => !shownElsewhere.includes(path))
              .map(tileOf)}
            <Tile href={href(box.id, 'rules')} icon="book" title={t.rules} blurb={t.rulesBlurb} />
          </nav>
          <h2 id="tools">{t.tools}</h2>
          <nav class={`tiles ${css.tools}`} aria-labelledby="tools">
            {ui.tools.map(tileOf)}
          </nav>
        </div>
      </div>
    </Screen>
  );
}
