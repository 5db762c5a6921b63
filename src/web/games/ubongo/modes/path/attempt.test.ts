import * as v from 'valibot';
import { expect, it } from 'vitest';
import { CHAPTERS } from '../../../../../games/ubongo/path/chapters.ts';
import { lessonOn } from '../../../../../games/ubongo/path/lesson.ts';
import { levelAt, starsFor } from '../../../../../games/ubongo/path/level.ts';
import { pick, seededRandom } from '../../../../../table/random.ts';
import { cellsOf } from '../../../../../polyomino/shape.ts';
import { isSolved, laidOver, nudged, withPiece } from '../../mat/arrangement.ts';
import {
  adviceFor,
  afterArranging,
  afterGesture,
  afterTaking,
  attemptSchema,
  newAttempt,
} from './attempt.ts';

const LEVELS = CHAPTERS.flatMap(({ levels }) => levels.map(levelAt));

function follow(level, attempt) {
  for (let gestures = 0, advice; (advice = adviceFor(level, attempt)); gestures++) {
    if (gestures > 40) throw new Error(`The hints go round in circles at level ${level.number}.`);
    attempt = afterGesture(level, attempt, advice.gesture);
  }
  return attempt;
}

it('covers every third level by following the hand, within the tries of its third star', () => {
  for (const level of LEVELS.filter(({ number }) => number % 3 === 1)) {
    const attempt = follow(level, newAttempt(level));
    expect(isSolved(level.puzzle, attempt.arrangement)).toBe(true);
    expect(attempt.tries).toBe(level.puzzle.pieces.length);
    expect(starsFor(level, attempt)).toEqual([true, true, true]);
  }
});

it('leads out of any muddle', () => {
  const random = seededRandom('muddle');
  for (const level of LEVELS.filter(({ number }) => number % 5 === 0)) {
    const { puzzle } = level;
    let { arrangement } = newAttempt(level);
    for (const state of arrangement)
      arrangement = withPiece(
        arrangement,
        laidOver(puzzle, arrangement, state, pick(cellsOf(puzzle.board), random)),
      );
    const muddled = { ...newAttempt(level), held: puzzle.pieces, arrangement };
    expect(isSolved(puzzle, follow(level, muddled).arrangement)).toBe(true);
  }
});

it.each(CHAPTERS)('ends the lesson on $idea with a covered card, and no sooner', ({ levels }) => {
  const level = levelAt(levels[0]);
  let attempt = newAttempt(level);
  for (const gesture of lessonOn(level)) {
    expect(isSolved(level.puzzle, attempt.arrangement)).toBe(false);
    attempt = afterGesture(level, attempt, gesture);
  }
  expect(isSolved(level.puzzle, attempt.arrangement)).toBe(true);
  expect(attempt.held.toSorted()).toEqual(level.puzzle.pieces.toSorted());
});

it('counts a piece that is steered with the keys as one try, and a wrong piece as another', () => {
  const level = levelAt(61);
  let attempt = newAttempt(level);
  for (const x of [1, 1, -1]) {
    const { arrangement } = attempt;
    const state = arrangement.find(({ piece }) => piece === level.puzzle.pieces[0]);
    attempt = afterArranging(
      attempt,
      withPiece(arrangement, nudged(level.puzzle, arrangement, state, { x, y: 0 })),
    );
  }
  expect(attempt.tries).toBe(1);
  const wrong = level.middle.find((piece) => !level.puzzle.pieces.includes(piece));
  expect(afterTaking(level, attempt, wrong)).toMatchObject({ tries: 2, held: [] });
});

it('resumes neither another level’s attempt nor a finished one', () => {
  const level = levelAt(30);
  const attempts = [newAttempt(level), newAttempt(levelAt(31)), follow(level, newAttempt(level))];
  expect(attempts.map((attempt) => v.is(attemptSchema(level), attempt))).toEqual([true, false, false]);
});
