import { seededRandom } from '../../../table/random.ts';
import { botMove, isPair } from '../bot.ts';
import { JOKER, SIDES, type Face } from '../face.ts';
import { mistakeKind, type MistakeKind } from '../mistake.ts';
import { ROUNDS } from '../options.ts';
import { ROLLS, setUp } from '../rules.ts';
import { score, type Scoring } from '../score.ts';
import { ranked, type Choice } from './advice.ts';
import type { Coach, RollsLeft } from './coach.ts';
import { diceIn, keepOf, type Keep } from './layout.ts';

/** To mark an answer, ask to explain its `faces` and `rollsLeft`, and the answer as `tried`. */
export interface Exercise {
  /** Die by die. */
  readonly faces: readonly Face[];
  readonly rollsLeft: RollsLeft;
  readonly best: Choice;
  /** What most people would keep. */
  readonly tempting: Choice;
}

/** In expected points, how much worse the tempting keep must be. */
const LESSON = 0.5;
const MOST_TRIES = 150;
/** Nobody is tempted to stop on less. */
const ENOUGH_TO_STOP = 6;

/** The quick bot's keep, since it plays as a sensible person does. */
function temptingKeep(faces: readonly Face[], rollsLeft: RollsLeft, scoring: Scoring): Keep {
  const options = { ...scoring, rounds: ROUNDS[scoring.preset], hints: false, byHand: false, dice: null };
  const turn = {
    phase: 'rolling',
    seat: 0,
    round: 0,
    rolls: ROLLS - rollsLeft,
    faces,
    kept: [],
    hints: [],
  } as const;
  const move = botMove({ ...setUp(options, { seats: 1, at: 0, maxLag: 0 }), turn });
  return keepOf(move.type === 'roll' ? move.keep : [...faces.keys()]);
}

/** What people keep when they slip: too little, too much, one meld of two, or everything. */
function slips(faces: readonly Face[], rollsLeft: RollsLeft, scoring: Scoring): Keep[] {
  const { melds, points } = score(faces, scoring);
  const where = (fits: (face: Face) => boolean): Keep =>
    keepOf([...faces.keys()].filter((die) => fits(faces[die]!)));
  const melded = keepOf(melds.flatMap(({ dice }) => dice));
  const jokers = where((face) => face === JOKER);
  const paired = where((face) => faces.some((other) => other !== face && isPair(face, other)));
  return [
    temptingKeep(faces, rollsLeft, scoring),
    melded,
    melded & ~jokers,
    melded | jokers,
    melded | jokers | paired,
    ...melds.map(({ dice }) => keepOf(dice) | jokers),
    ...(points >= ENOUGH_TO_STOP ? [keepOf([...faces.keys()])] : []),
  ];
}

/**
 * The first roll from this seed whose tempting keep is clearly wrong, or else the most wrong of those tried. With a
 * kind, that keep is a mistake of the kind, unless the dice give none.
 */
export function pose(coach: Coach, seed: string, scoring: Scoring, kind?: MistakeKind): Exercise {
  const random = seededRandom(`trainer:${seed}`);
  const rollsLeft = random.below(2) === 0 ? 1 : 2;
  const gap = ({ best, tempting }: Exercise): number => best.expected - tempting.expected;
  let found: Exercise | null = null;
  for (let tries = 0; tries < MOST_TRIES && (!found || gap(found) < LESSON); tries++) {
    const sides = coach.dice.map(() => random.below(SIDES));
    const faces = sides.map((side, die) => coach.dice[die]![side]!);
    const values = coach.keepValues(sides, rollsLeft);
    const choice = (keep: Keep): Choice => ({ keep: diceIn(keep), expected: values[keep]! });
    const best = choice(ranked(values)[0]!);
    const keeps = kind
      ? slips(faces, rollsLeft, scoring).filter(
          (keep) => mistakeKind(faces, diceIn(keep), best.keep) === kind,
        )
      : [temptingKeep(faces, rollsLeft, scoring)];
    for (const keep of keeps) {
      const exercise: Exercise = { faces, rollsLeft, best, tempting: choice(keep) };
      if (!found || gap(exercise) > gap(found)) found = exercise;
    }
  }
  return found ?? pose(coach, seed, scoring);
}
