import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { solutionOf } from '../../../../games/ubongo/card.ts';
import { PIECES, type PieceId } from '../../../../games/ubongo/pieces.ts';
import { href } from '../../../browser/route.ts';
import { texts } from '../../../language/texts.ts';
import { useDraft } from '../../../storage/draft.ts';
import { useRestart } from '../../../tables/shared/use-restart.ts';
import { Button } from '../../../ui/button.tsx';
import {
  inHand,
  isSolved,
  placementsOf,
  quarterTurned,
  type Arrangement,
  type Turns,
} from '../mat/arrangement.ts';
import { LoneMat } from '../mat/lone-mat.tsx';
import { scatter } from '../mat/scatter.ts';
import { useArrangement } from '../mat/use-arrangement.ts';
import { wordCard, wordPlacement } from '../phrases/names.ts';
import { EASY_CARD as puzzle } from './examples.ts';
import { Lesson, TutorialStage } from './tutorial-stage.tsx';
import { useLoneTaking } from './use-lone-taking.ts';

const t = texts('ubongo-learn', 'tutorial');

const SOLUTION = solutionOf(puzzle)!;
const FIRST = SOLUTION.find(({ piece }) => piece === puzzle.pieces[1])!;

const STEPS = ['find', 'turn', 'lay', 'finish', 'done'] as const;

const heldSchema: v.GenericSchema<readonly PieceId[]> = v.array(v.picklist(puzzle.pieces));

/** Each piece starts one turn short of its place. */
const turnsOf = (id: PieceId): Turns => quarterTurned(SOLUTION.find(({ piece }) => piece === id)!.turns, -1);

/** Once the pieces are found. */
function stepOf(arrangement: Arrangement): (typeof STEPS)[number] {
  if (isSolved(puzzle, arrangement)) return 'done';
  if (placementsOf(arrangement).some((placed) => wordPlacement(placed) === wordPlacement(FIRST)))
    return 'finish';
  return arrangement.some(({ piece, turns }) => piece === FIRST.piece && turns === FIRST.turns)
    ? 'lay'
    : 'turn';
}

export default function Tutorial(): JSX.Element {
  const scattered = useMemo(() => scatter('tutorial', PIECES), []);
  const [held, setHeld] = useDraft('tutorial', 'ubongo', heldSchema, () => []);
  const taking = useLoneTaking(puzzle, held, setHeld);
  const [arrangement, setArrangement] = useArrangement('tutorial', 'ubongo', puzzle, turnsOf);
  const step = puzzle.pieces.every((piece) => held.includes(piece)) ? stepOf(arrangement) : 'find';
  useRestart(step === 'done', () => {
    setHeld([]);
    setArrangement(inHand(puzzle, turnsOf));
  });
  const detail = step === 'find' ? wordCard(puzzle) : step === 'lay' ? wordPlacement(FIRST) : '';
  const guidance = step === 'turn' || step === 'lay' ? { marked: FIRST.piece, guide: FIRST } : {};
  return (
    <TutorialStage steps={STEPS} step={step} text={t[step]} detail={detail} exit={href('ubongo')}>
      <LoneMat
        {...{ puzzle, arrangement }}
        {...guidance}
        caption=""
        search={{ ...taking, scattered }}
        onChange={setArrangement}
      >
        <Lesson>{t.win}</Lesson>
        <Button kind="primary" autofocus href={href('ubongo')}>
          {t.play}
        </Button>
      </LoneMat>
    </TutorialStage>
  );
}
