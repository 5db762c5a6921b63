import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { solutionOf } from '../../../../games/ubongo/card.ts';
import { PIECES, type PieceId } from '../../../../games/ubongo/pieces.ts';
import { href } from '../../../browser/route.ts';
import { texts } from '../../../language/texts.ts';
import { Button } from '../../../ui/button.tsx';
import { inHand, isSolved, placementsOf, quarterTurned, type Arrangement } from '../mat/arrangement.ts';
import { LoneMat } from '../mat/lone-mat.tsx';
import { scatter } from '../mat/scatter.ts';
import { wordCard, wordPlacement } from '../phrases/names.ts';
import { EASY_CARD as puzzle } from './examples.ts';
import { Lesson, TutorialStage } from './tutorial-stage.tsx';
import { useLoneTaking } from './use-lone-taking.ts';

const t = texts('ubongo-learn', 'tutorial');

const SOLUTION = solutionOf(puzzle)!;
const FIRST = SOLUTION.find(({ piece }) => piece === puzzle.pieces[1])!;

const STEPS = ['find', 'turn', 'lay', 'finish', 'done'] as const;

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
  const [held, setHeld] = useState<readonly PieceId[]>([]);
  const taking = useLoneTaking(puzzle, held, setHeld);
  // Each piece starts one turn short of its place.
  const [arrangement, setArrangement] = useState(
    inHand(puzzle, (id) => quarterTurned(SOLUTION.find(({ piece }) => piece === id)!.turns, -1)),
  );
  const step = held.length < puzzle.pieces.length ? 'find' : stepOf(arrangement);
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
