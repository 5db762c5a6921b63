import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import {
  PIECES_PER_SIDE,
  SIDES,
  solutionOf,
  type Layout,
  type Side,
} from '../../../../../games/ubongo/card.ts';
import { dealPuzzle } from '../../../../../games/ubongo/deck.ts';
import { difficultyOf } from '../../../../../games/ubongo/difficulty.ts';
import { COLOURS, PIECES, type Colour } from '../../../../../games/ubongo/pieces.ts';
import { makePuzzleId, parsePuzzleId } from '../../../../../games/ubongo/puzzle-id.ts';
import { randomHex } from '../../../../../protocol/player.ts';
import { go, href, link, redirect } from '../../../../browser/route.ts';
import { share } from '../../../../browser/share.ts';
import { texts } from '../../../../language/texts.ts';
import { Button } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { ErrorPage } from '../../../../ui/error-page.tsx';
import { Loading, type PageProps } from '../../../../ui/loading.tsx';
import { BackButton, Stage } from '../../../../ui/screen.tsx';
import { noteSolve } from '../../bests/note-solve.ts';
import { RaceLayout } from '../../layout/race-layout.tsx';
import { inHand, isSolved, MOST_PIECES, type Arrangement } from '../../mat/arrangement.ts';
import { LoneMat } from '../../mat/lone-mat.tsx';
import { scatter, turnsIn } from '../../mat/scatter.ts';
import { useArrangement } from '../../mat/use-arrangement.ts';
import { SideChoice } from '../../options/fields.tsx';
import { wordDifficulty } from '../../phrases/names.ts';
import { titles } from '../../phrases/titles.ts';
import { useHints } from './hints.ts';
import css from './page.module.css';

const t = texts('ubongo-modes', 'practice');

/** The address of a new card. A colour that was asked for stays in it, for the cards that follow. */
function dealt(side: Side, only: Colour | undefined): string[] {
  const colour = only ?? COLOURS[Math.floor(Math.random() * COLOURS.length)]!;
  return [
    'ubongo',
    'practice',
    makePuzzleId(dealPuzzle(randomHex(8), colour, 0, side)),
    ...(only ? [only] : []),
  ];
}

function Practice({ id, puzzle, colour }: { id: string; puzzle: Layout; colour?: Colour }): JSX.Element {
  const turnsOf = turnsIn(useMemo(() => scatter(id, PIECES), [id]));
  const [arrangement, setArrangement] = useArrangement('practice', id, puzzle, turnsOf);
  const [past, setPast] = useState<readonly Arrangement[]>([]);
  const hints = useHints(puzzle, arrangement);
  const [isOpen, setOpen] = useState(false);
  const [side, setSide] = useState(
    SIDES.find((side) => PIECES_PER_SIDE[side] >= puzzle.pieces.length) ?? 'master',
  );
  const graded = useMemo(() => ({ ...puzzle, difficulty: difficultyOf(puzzle)! }), [id]);
  const difficulty = wordDifficulty(graded.difficulty);
  const deal = (): void => go(...dealt(side, colour));

  function change(next: Arrangement): void {
    setPast((old) => [...old, arrangement]);
    setArrangement(next);
    if (isSolved(puzzle, next)) noteSolve(`practice/${id}`, graded, null);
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
            <BackButton to={href('ubongo')} />
            <Button class={css.menu} icon="menu" label={t.card} onClick={() => setOpen(true)} />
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
              <p>{difficulty}</p>
            </>
          )}
          <Button kind="primary" autofocus onClick={deal}>
            {t.next}
          </Button>
          {hints.shown.answer ? (
            <Button onClick={hints.dismiss}>{t.retry}</Button>
          ) : (
            <Button onClick={restart}>{t.again}</Button>
          )}
        </LoneMat>
      </RaceLayout>
      {isOpen && (
        <Dialog title={t.card} onClose={() => setOpen(false)}>
          <p>
            <b>{difficulty}</b>
            <small>{t.model}</small>
          </p>
          <div class="row spread">
            <p>
              <small>{t.id}</small>
              <code>{id}</code>
            </p>
            <Button icon="share" onClick={() => share(link('ubongo', 'practice', id))}>
              {t.share}
            </Button>
          </div>
          <SideChoice sides={PIECES_PER_SIDE} label={t.side} value={side} onChange={setSide} />
          <Button kind="primary" onClick={deal}>
            {t.deal}
          </Button>
        </Dialog>
      )}
    </Stage>
  );
}

/** `practice/ID` is the link to any card. With a side in place of the id, or nothing, it deals one. A colour may follow. */
export default function PracticePage({ path: [id, only] }: PageProps): JSX.Element {
  const side = SIDES.find((one) => one === (id ?? 'hard'));
  const colour = COLOURS.find((one) => one === only);
  useEffect(() => void (side && redirect(...dealt(side, colour))), [id]);
  const puzzle = useMemo(() => parsePuzzleId(id ?? ''), [id]);
  if (side) return <Loading />;
  if (!puzzle) return <ErrorPage text={t.badId} />;
  if (puzzle.pieces.length > MOST_PIECES) return <ErrorPage text={t.tooMany({ most: MOST_PIECES })} />;
  return solutionOf(puzzle) ? (
    <Practice key={id} id={makePuzzleId(puzzle)} puzzle={puzzle} colour={colour} />
  ) : (
    <ErrorPage text={t.impossible} />
  );
}
