import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { solutionOf, type Placement } from '../../../../games/ubongo/card.ts';
import { BIG_PIECES, shapeIn, type PieceId } from '../../../../games/ubongo/pieces.ts';
import { href } from '../../../browser/route.ts';
import { texts } from '../../../language/texts.ts';
import { useDraft } from '../../../storage/draft.ts';
import { useRestart } from '../../../tables/shared/use-restart.ts';
import { Button } from '../../../ui/button.tsx';
import { Lesson, TutorialStage } from '../../ubongo/learn/tutorial-stage.tsx';
import { useLoneTaking } from '../../ubongo/learn/use-lone-taking.ts';
import {
  inHand,
  isSolved,
  mirrored,
  needsFlip,
  placementsOf,
  quarterTurned,
  type Arrangement,
  type Turns,
} from '../../ubongo/mat/arrangement.ts';
import { LoneMat } from '../../ubongo/mat/lone-mat.tsx';
import { scatter } from '../../ubongo/mat/scatter.ts';
import { useArrangement } from '../../ubongo/mat/use-arrangement.ts';
import { wordCard, wordPlacement } from '../../ubongo/phrases/names.ts';
import { EXAMPLE as puzzle } from './examples.ts';
import { BagFigure, RowsFigure } from './figures.tsx';
import css from './tutorial.module.css';

const t = texts('ubongo-big-learn', 'tutorial');
const shared = texts('ubongo-learn', 'tutorial');

const SOLUTION = solutionOf(puzzle)!;
const TURNED = SOLUTION.find(({ piece }) => piece === puzzle.pieces[1])!;
const FLIPPED = SOLUTION.find(({ flipped }) => flipped)!;

const PAGES = ['board', 'rows', 'bag'] as const;
const STEPS = ['find', 'turn', 'lay', 'flip', 'finish', 'done', 'rows', 'bag'] as const;
type Step = (typeof STEPS)[number];

const progressSchema = v.object({ held: v.array(v.picklist(puzzle.pieces)), page: v.picklist(PAGES) });
const START: v.InferOutput<typeof progressSchema> = { held: [], page: 'board' };

/** One piece starts a flip short of its place, and the others a turn. */
function turnsOf(id: PieceId): Turns {
  const placement = SOLUTION.find(({ piece }) => piece === id)!;
  return placement.flipped ? mirrored(placement).turns : quarterTurned(placement.turns, -1);
}

/** Once the pieces are found: the step, and the place that it points at. */
function stepOf(arrangement: Arrangement): { step: Step; guide?: Placement } {
  const isLaid = (wanted: Placement): boolean =>
    placementsOf(arrangement).some((placed) => wordPlacement(placed) === wordPlacement(wanted));
  if (isSolved(puzzle, arrangement)) return { step: 'done' };
  if (!isLaid(TURNED)) {
    const pose = arrangement.find(({ piece }) => piece === TURNED.piece)!;
    const isTurned = shapeIn(TURNED.piece, pose).join() === shapeIn(TURNED.piece, TURNED).join();
    return { step: isTurned ? 'lay' : 'turn', guide: TURNED };
  }
  if (needsFlip(arrangement, FLIPPED)) return { step: 'flip', guide: FLIPPED };
  return { step: 'finish', guide: isLaid(FLIPPED) ? undefined : FLIPPED };
}

export default function Tutorial(): JSX.Element {
  const scattered = useMemo(() => scatter('tutorial', BIG_PIECES), []);
  const [{ held, page }, setProgress] = useDraft('tutorial', 'ubongo-big', progressSchema, () => START);
  const [arrangement, setArrangement] = useArrangement('tutorial', 'ubongo-big', puzzle, turnsOf);
  const taking = useLoneTaking(puzzle, held, (next) => setProgress({ held: next, page }));
  const isFound = puzzle.pieces.every((piece) => held.includes(piece));
  const { step, guide }: ReturnType<typeof stepOf> =
    page !== 'board' ? { step: page } : isFound ? stepOf(arrangement) : { step: 'find' };

  useRestart(isSolved(puzzle, arrangement), () => {
    setProgress(START);
    setArrangement(inHand(puzzle, turnsOf));
  });

  const exit = href('ubongo-big');
  const detail = step === 'find' ? wordCard(puzzle) : guide && wordPlacement(guide);
  return (
    <TutorialStage steps={STEPS} step={step} text={t[step]} detail={detail} exit={exit}>
      {page === 'board' ? (
        <LoneMat
          {...{ puzzle, arrangement, guide }}
          marked={guide?.piece}
          caption=""
          search={{ ...taking, scattered }}
          onChange={setArrangement}
        >
          <Lesson>{t.win}</Lesson>
          <Button kind="primary" autofocus onClick={() => setProgress({ held, page: 'rows' })}>
            {t.toRows}
          </Button>
        </LoneMat>
      ) : page === 'rows' ? (
        <section key={page} class={css.gems}>
          <RowsFigure />
          <Lesson>{t.oneColour}</Lesson>
          <Button kind="primary" autofocus onClick={() => setProgress({ held, page: 'bag' })}>
            {t.toBag}
          </Button>
        </section>
      ) : (
        <section key={page} class={css.gems}>
          <BagFigure />
          <Lesson>{t.points}</Lesson>
          <Button kind="primary" autofocus href={exit}>
            {shared.play}
          </Button>
        </section>
      )}
    </TutorialStage>
  );
}
