import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { solutionOf, type Layout, type Puzzle } from '../../../../../games/ubongo/card.ts';
import type { Side } from '../../../../../games/ubongo/side.ts';
import { difficultyOf } from '../../../../../games/ubongo/difficulty.ts';
import { boxPiecesOf } from '../../../../../games/ubongo/pieces.ts';
import { go, href, link, redirect } from '../../../../browser/route.ts';
import { share } from '../../../../browser/share.ts';
import { texts } from '../../../../language/texts.ts';
import { Button } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { ErrorPage } from '../../../../ui/error-page.tsx';
import { Loading } from '../../../../ui/loading.tsx';
import { BackButton, Stage } from '../../../../ui/screen.tsx';
import { RaceLayout } from '../../layout/race-layout.tsx';
import { inHand, isSolved, MOST_PIECES, type Arrangement } from '../../mat/arrangement.ts';
import { LoneMat } from '../../mat/lone-mat.tsx';
import { scatter, turnsIn } from '../../mat/scatter.ts';
import { useArrangement } from '../../mat/use-arrangement.ts';
import { SideChoice } from '../../options/fields.tsx';
import type { Kind } from '../../phrases/names.ts';
import { titles } from '../../phrases/titles.ts';
import { useHints } from './hints.ts';
import css from './practice.module.css';

const t = texts('ubongo-modes', 'practice');

/** What calm practice needs to know of either box. */
export interface PracticeBox<S extends Side> {
  /** The game, as in `#/ID/practice`. */
  readonly id: string;
  readonly kind: Kind;
  /** How many pieces each side has, the easiest first. */
  readonly sides: Readonly<Record<S, number>>;
  readonly usualSide: S;
  makeId(puzzle: Layout): string;
  parseId(id: string): Layout | null;
  /** What follows `practice` in the address of a new puzzle. */
  deal(side: S): string[];
  wordDifficulty?(difficulty: number): string;
  noteSolve?(id: string, puzzle: Puzzle): void;
}

const sidesOf = <S extends Side>({ sides }: PracticeBox<S>): S[] => Object.keys(sides) as S[];

function Practice<S extends Side>({ box, puzzle }: { box: PracticeBox<S>; puzzle: Layout }): JSX.Element {
  const { kind } = box;
  const id = box.makeId(puzzle);
  const turnsOf = turnsIn(useMemo(() => scatter(id, boxPiecesOf(puzzle.pieces[0]!)), [id]));
  const [arrangement, setArrangement] = useArrangement('practice', id, puzzle, turnsOf);
  const [past, setPast] = useState<readonly Arrangement[]>([]);
  const hints = useHints(puzzle, arrangement);
  const [isOpen, setOpen] = useState(false);
  const [side, setSide] = useState(
    sidesOf(box).find((side) => box.sides[side] >= puzzle.pieces.length) ?? sidesOf(box).at(-1)!,
  );
  const graded = useMemo(() => ({ ...puzzle, difficulty: difficultyOf(puzzle)! }), [id]);
  const difficulty = box.wordDifficulty?.(graded.difficulty);
  const deal = (): void => go(box.id, 'practice', ...box.deal(side));

  function change(next: Arrangement): void {
    setPast((old) => [...old, arrangement]);
    setArrangement(next);
    if (isSolved(puzzle, next)) box.noteSolve?.(id, graded);
  }
  function restart(): void {
    hints.dismiss();
    change(inHand(puzzle, turnsOf));
  }
  function undo(): void {
    hints.dismiss();
    setArrangement(past.at(-1)!);
    setPast(past.slice(0, -1));
  }

  return (
    <Stage title={titles.practice}>
      <RaceLayout
        class={css.practice}
        bar={
          <>
            <BackButton to={href(box.id)} />
            <Button class={css.menu} icon="menu" label={t.card({ kind })} onClick={() => setOpen(true)} />
            <Button icon="undo" label={t.undo} disabled={past.length === 0} repeats onClick={undo} />
            <Button icon="hint" onClick={hints.ask}>
              {t.hint}
            </Button>
          </>
        }
      >
        <LoneMat {...{ puzzle, arrangement }} {...hints.shown} onChange={change}>
          {!hints.shown.answer && (
            <>
              <b>{t.solved}</b>
              {difficulty && <p>{difficulty}</p>}
            </>
          )}
          <Button kind="primary" autofocus onClick={deal}>
            {t.next({ kind })}
          </Button>
          {hints.shown.answer ? (
            <Button onClick={hints.dismiss}>{t.retry}</Button>
          ) : (
            <Button onClick={restart}>{t.again({ kind })}</Button>
          )}
        </LoneMat>
      </RaceLayout>
      {isOpen && (
        <Dialog title={t.card({ kind })} onClose={() => setOpen(false)}>
          {difficulty && (
            <p>
              <b>{difficulty}</b>
              <small>{t.model}</small>
            </p>
          )}
          <div class="row spread">
            <p>
              <small>{t.id({ kind })}</small>
              <code>{id}</code>
            </p>
            <Button icon="share" onClick={() => share(link(box.id, 'practice', id))}>
              {t.share({ kind })}
            </Button>
          </div>
          <SideChoice sides={box.sides} label={t.side({ kind })} value={side} onChange={setSide} />
          <Button kind="primary" onClick={deal}>
            {t.deal({ kind })}
          </Button>
        </Dialog>
      )}
    </Stage>
  );
}

/** The puzzle that `id` holds. With a side in its place, or nothing, it deals one. */
export function PracticeAt<S extends Side>({ box, id }: { box: PracticeBox<S>; id?: string }): JSX.Element {
  const { kind } = box;
  const side = sidesOf(box).find((one) => one === (id ?? box.usualSide));
  useEffect(() => void (side && redirect(box.id, 'practice', ...box.deal(side))), [id]);
  const puzzle = useMemo(() => box.parseId(id ?? ''), [id]);
  if (side) return <Loading />;
  if (!puzzle) return <ErrorPage text={t.badId({ kind })} />;
  if (puzzle.pieces.length > MOST_PIECES) return <ErrorPage text={t.tooMany({ kind, most: MOST_PIECES })} />;
  return solutionOf(puzzle) ? (
    <Practice key={id} box={box} puzzle={puzzle} />
  ) : (
    <ErrorPage text={t.impossible({ kind })} />
  );
}
