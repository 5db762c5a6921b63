// The faces and tabletops that are won on Ubongo's path: how each looks, and the choice among them.
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { PATH } from '../../progress/path.ts';
import { chaptersGiving, isFinished, prizeOf, type Prize } from '../../progress/prizes.ts';
import { TABLETOP } from '../../progress/settings.ts';
import { texts } from '../language/texts.ts';
import { factsOf, note } from '../storage/facts.ts';
import { Face } from './face.tsx';
import { changeProfile, lookOf } from './profile.ts';
import { loadTabletops, ownTabletop, WOOD } from './tabletop.ts';
import css from './prizes.module.css';

const t = texts('looks', 'choice');
const faces = texts('looks', 'faces');
const tabletops = texts('looks', 'tabletops');

loadTabletops();

type Item = Prize | { readonly kind: 'tabletop'; readonly name: typeof WOOD };

export const wordPrize = (item: Item): string =>
  item.kind === 'face' ? faces[item.name] : tabletops[item.name];

export function wear({ kind, name }: Item): void {
  if (kind === 'face') changeProfile({ face: name });
  else note(TABLETOP, '', name);
}

/** It is as large as `--face`. */
export function PrizeArt({ prize: { kind, name } }: { prize: Item }): JSX.Element {
  if (kind === 'face') return <Face look={{ ...lookOf(), face: name }} />;
  return <span class={css.swatch} data-tabletop={name} />;
}

/** `lockedBy` is the number of the chapter that has yet to be finished. */
function Choice({ group, item, lockedBy }: { group: string; item: Item; lockedBy?: number }): JSX.Element {
  const name = wordPrize(item);
  const label = lockedBy ? t.locked({ name, n: lockedBy }) : name;
  return (
    <label class="overlaid ringed" title={label}>
      <input
        type="radio"
        name={group}
        aria-label={label}
        disabled={lockedBy !== undefined}
        checked={item.name === (item.kind === 'face' ? lookOf().face : ownTabletop())}
        onChange={() => wear(item)}
      />
      <PrizeArt prize={item} />
      {lockedBy && <b aria-hidden="true">{lockedBy}</b>}
    </label>
  );
}

function Choices({ legend, children }: { legend: string; children: ComponentChildren }): JSX.Element {
  return (
    <div>
      <fieldset class="field">
        <legend>{legend}</legend>
        <div class={css.choices}>{children}</div>
      </fieldset>
    </div>
  );
}

/** Every prize, to wear or still to win. */
export function Collection(): JSX.Element {
  const id = useId();
  const bests = factsOf(PATH) ?? new Map();
  const prizes = (kind: Prize['kind']): JSX.Element[] =>
    chaptersGiving(kind).map((chapter) => (
      <Choice
        group={id + kind}
        item={prizeOf(chapter)}
        lockedBy={isFinished(chapter, bests) ? undefined : chapter.number}
      />
    ));
  return (
    <>
      <Choices legend={t.won}>{prizes('face')}</Choices>
      <Choices legend={t.tabletop}>
        <Choice group={`${id}tabletop`} item={{ kind: 'tabletop', name: WOOD }} />
        {prizes('tabletop')}
      </Choices>
    </>
  );
}
