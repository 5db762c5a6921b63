import type { JSX } from 'preact';
import { href } from '../../shell/route.ts';
import { Screen } from '../../shell/screen.tsx';
import { words } from '../../shell/words.ts';
import { pageTitles } from '../titles.ts';
import Editor from './editor.tsx';

const t = words({
  en: {
    why: 'The rulebook does not say which die bears which face. Enter those of your box once: the coach will advise you on them, and you can choose “Play with my own dice” in a game’s options.',
  },
  fr: {
    why: 'La règle ne dit pas quel dé porte quelle face. Saisissez une fois ceux de votre boîte : le coach en tiendra compte, et vous pourrez choisir « Jouer avec mes dés » dans les options d’une partie.',
  },
});

export default function OwnDicePage(): JSX.Element {
  return (
    <Screen title={pageTitles.own} back={href('dice')} isWide>
      <p>{t.why}</p>
      <div class="paper">
        <Editor />
      </div>
    </Screen>
  );
}
