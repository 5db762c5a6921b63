import type { ComponentChildren, JSX } from 'preact';
import css from './board-layout.module.css';

interface Props {
  readonly header: ComponentChildren;
  /** A wide screen shows the `sheet`. A narrow one shows the `players`' totals, and a button that opens the sheet. */
  readonly scores?: Readonly<Record<'sheet' | 'players' | 'sheetButton', ComponentChildren>>;
  readonly dice: ComponentChildren;
  readonly caption: ComponentChildren;
  readonly buttons: ComponentChildren;
  /** Dialogs, which take no room. */
  readonly children?: ComponentChildren;
}

/** Fits the parts of a game, or of the tutorial, on a screen of any shape. */
export function BoardLayout({ header, scores, dice, caption, buttons, children }: Props): JSX.Element {
  return (
    <div class={`${css.layout} ${scores ? '' : css.sheetless}`}>
      <header class={css.header}>
        {header}
        {scores && <span class={css.sheetButton}>{scores.sheetButton}</span>}
      </header>
      {scores && (
        <>
          <div class={css.players}>{scores.players}</div>
          <div class={css.sheet}>{scores.sheet}</div>
        </>
      )}
      <div class={css.dice}>{dice}</div>
      <div class={css.caption}>{caption}</div>
      {buttons && (
        <div class={css.buttons} data-one-tap>
          {buttons}
        </div>
      )}
      {children}
    </div>
  );
}
