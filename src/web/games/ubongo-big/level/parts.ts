import { PIECES_PER_SIDE, SIDES } from '../../../../games/ubongo-big/side.ts';
import { timed } from '../../../../progress/bests.ts';
import { bestBigRuns } from '../../../../progress/big-runs.ts';
import { boardsOf } from '../../../../progress/level/timed-boards.ts';
import { BOARDS, type Boards } from '../../../../progress/level/ubongo-big.ts';
import type { Result } from '../../../../progress/result.ts';
import { texts } from '../../../language/texts.ts';
import { factsOf } from '../../../storage/facts.ts';
import type { PersonId } from '../../../storage/people.ts';
import type { Best, ProgressParts } from '../../../tables/shared/progress-parts.ts';
import { fastestAmong } from '../../ubongo/level/fastest.ts';
import { wordBoards } from '../phrases/names.ts';
import { Weakness } from './weakness.tsx';

const t = texts('level', 'ubongoBig');

/** A game's id begins with its code. */
function fastestBoards(person: PersonId): Best[] {
  const solves = timed(
    [...(factsOf(BOARDS, person) ?? [])].flatMap(([id, { at, cards }]) =>
      cards.flatMap((board) => (board.isSolved ? { ...board, at, code: id.split('.')[0]! } : [])),
    ),
  );
  return SIDES.flatMap((side) => {
    const some = solves.filter(({ pieces }) => pieces === PIECES_PER_SIDE[side]);
    return some.length === 0 ? [] : fastestAmong(some, t.fastest({ side }));
  });
}

function bests(results: readonly Result[], person: PersonId): Best[] {
  const runs = bestBigRuns(results).map(({ side, sand, boards, setIn }) => ({
    label: t.solo({ side, minutes: Math.round(sand / 600) / 100 }),
    value: wordBoards(boards),
    setIn,
  }));
  return [...runs, ...fastestBoards(person)];
}

export const parts: ProgressParts<Boards> = {
  assess: (result, replay) =>
    Promise.resolve(replay ? boardsOf(replay, result) : { at: result.endedAt, cards: [] }),
  basis: () => t.basis,
  bests,
  Weakness,
};
