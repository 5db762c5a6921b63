import type { ComponentChildren, JSX } from 'preact';
import { boxNamed } from '../../games/list.ts';
import { texts } from '../../language/texts.ts';
import { useGameColour } from '../../tables/shared/game-colour.ts';
import { Icon } from '../../ui/icon.tsx';
import { Logo } from '../../ui/logo.tsx';
import type { Night } from '../shared/use-tournament.ts';
import { CornerCode } from './corner-code.tsx';
import css from './frame.module.css';

const t = texts('night-results', 'wall');

interface Props {
  readonly night: Night;
  /** The game whose picture and colour it wears. */
  readonly game?: string;
  readonly title: string;
  readonly subtitle: string;
  readonly footer: ComponentChildren;
  readonly children: ComponentChildren;
}

/** What every scene has: a title, a mat on the table, and a line below that gives way to a pause or a lost connection. */
export function Frame({
  night: { view, status },
  game,
  title,
  subtitle,
  footer,
  children,
}: Props): JSX.Element {
  useGameColour(game);
  const Cover = boxNamed(game ?? '')?.Cover;
  const isCutOff = status === 'reconnecting';
  const hasCorner = view.phase === 'over' || (view.phase === 'playing' && !view.closed);
  return (
    <div class={css.frame}>
      <header>
        {Cover ? <Cover class={css.cover} /> : <Logo />}
        <div class={css.titles}>
          <h2>{title}</h2>
          <p>{subtitle}</p>
        </div>
        {hasCorner && <CornerCode code={view.code} caption={view.phase === 'over' ? t.results : t.join} />}
      </header>
      <div class={css.mat} data-has-game={game && true}>
        {children}
      </div>
      <footer>
        <div class={css.notices} role="status">
          {isCutOff && <b class={css.cutOff}>{t.cutOff}</b>}
          {!isCutOff && view.paused && (
            <b>
              <Icon name="pause" />
              {t.paused}
            </b>
          )}
        </div>
        {!isCutOff && footer}
      </footer>
    </div>
  );
}
