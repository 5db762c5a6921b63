import { useMemo } from 'preact/hooks';
import { solutionOf, type Layout, type Placement } from '../../../../games/ubongo/card.ts';
import { stepsOf, type Step } from '../../../../games/ubongo/key-step.ts';
import { texts } from '../../../language/texts.ts';

const t = texts('ubongo', 'keyStep');

/** For a card that was not solved, the steps of `solution`, or of one of ours. Undefined with no card. */
export function useSteps(failed: Layout | undefined, solution?: readonly Placement[]): Step[] | undefined {
  // An online table sends the same card anew with every view.
  return useMemo(
    () => failed && stepsOf(failed, solution ?? solutionOf(failed) ?? []),
    [failed?.board.join(), failed?.pieces.join(), solution],
  );
}

/** Why the first step is the one to start with. */
export const wordKeyStep = ([step]: readonly Step[]): string =>
  !step ? '' : step.reason === 'fewestWays' ? t.fewestWays({ ways: step.ways }) : t[step.reason];
