// What makes a roll an example of each lesson. The pinned rolls were picked by these, and are tested against them.
import { botMove } from '../bot.ts';
import { colourOf, DEFAULT_DICE, numberOf } from '../face.ts';
import { score } from '../score.ts';
import { FR } from './samples.ts';

/** `advise(rollsLeft, target)` gives every keep as its dice and its worth, best first. */
export function studied({ faces, rollsLeft, target }, advise) {
  const { points, bonus, melds } = score(faces);
  const uses = melds.flatMap(({ dice }) => dice);
  const melded = [...new Set(uses)];
  const pointsOf = (keep) => score(keep.map((die) => faces[die])).points;
  let keeps;
  const ranked = () => (keeps ??= advise(rollsLeft, target));
  return {
    ...{ faces, rollsLeft, target, points, bonus, melds, melded, pointsOf, advise, ranked },
    shape: melds
      .map(({ kind, dice }) => kind + dice.length)
      .sort()
      .join(' '),
    shared: melded.filter((die) => uses.indexOf(die) !== uses.lastIndexOf(die)),
    jokers: [...faces.keys()].filter((die) => faces[die] === 'J'),
    /** Whether the best keep stands clear of all but one, and every good one has this property. */
    good(has) {
      const good = ranked().filter(({ expected }) => expected > ranked()[0].expected - 0.21);
      return good.length <= 2 && good.every(({ keep }) => has(keep));
    },
    extra: (keep) => keep.filter((die) => !melded.includes(die)).map((die) => faces[die]),
    holds: (keep) => melded.every((die) => keep.includes(die)),
    /** What a sensible person keeps. */
    tempting: () =>
      botMove({ options: FR, turn: { phase: 'rolling', seat: 0, rolls: 1, faces } }).keep ?? [
        ...faces.keys(),
      ],
  };
}

const plain = (r, shape) => r.jokers.length === 0 && r.shared.length === 0 && shape.test(r.shape);
const oneJoker = (r, shape) => r.jokers.length === 1 && r.shared.length === 0 && shape.test(r.shape);
const step = (a, b) => (colourOf(a) === colourOf(b) ? Math.abs(numberOf(a) - numberOf(b)) : null);
const isPair = (a, b) => step(a, b) === 1 || (a !== b && numberOf(a) === numberOf(b));
const wraps = ({ faces }) => [...'ROKB'].some((c) => [12, 13, 1].every((n) => faces.includes(c + n)));
const nearRun = ({ faces, melded }) =>
  faces.some((face, die) => !melded.includes(die) && melded.some((other) => step(face, faces[other]) === 2));
const bonusOr = (bonus, nearMiss) => (r, i) =>
  r.jokers.length <= 1 && (i === 1 ? !r.bonus && nearMiss(r) : r.bonus === bonus);
const dieOf = (face) => DEFAULT_DICE.findIndex((sides) => sides.includes(face));
const same = (a, b) => a.toSorted().join() === b.toSorted().join();

/** How many faces would complete a pair, on the dice that a keep leaves free. */
function reachable(r, keep) {
  const kept = keep.map((die) => r.faces[die]);
  const free = DEFAULT_DICE.flat().filter(
    (face) => face !== 'J' && !kept.some((one) => dieOf(one) === dieOf(face)),
  );
  return free.filter((face) => score([...kept, face]).points >= r.pointsOf(keep) + 3).length;
}

/** The target changes the answer: the best keep for points reaches it clearly less often. */
function aims(r) {
  const [best] = r.ranked();
  const [forPoints] = r.advise(1);
  return r.ranked().find(({ keep }) => same(keep, forPoints.keep)).expected < 0.75 * best.expected;
}
const playsSafe = (r) =>
  r.target <= 9 && r.points > 0 && aims(r) && r.ranked()[0].expected >= 0.6 && r.holds(r.ranked()[0].keep);
const gambles = (r) =>
  r.points >= 6 &&
  r.target >= 12 &&
  aims(r) &&
  r.ranked()[0].expected >= 0.04 &&
  !r.holds(r.ranked()[0].keep);

/** Each is handed a studied roll, and its place in the lesson. */
export const IDEAS = {
  run: (r) => plain(r, /^run3$/),
  group: (r) => plain(r, /^group3$/),
  longerRun: (r, i) => plain(r, i === 2 ? /^run5$/ : /^run4$/),
  fullGroup: (r) => plain(r, /^group4$/),
  lookalikes: (r, i) =>
    plain(r, /^\w+$/) &&
    (i === 1 ? nearRun(r) && r.shape === 'run3' : wraps(r) && r.melds[0].kind === 'group'),
  twoMelds: (r) => plain(r, /^\w+ \w+$/) && !r.bonus,
  jokerRun: (r) => oneJoker(r, /^run3$/),
  jokerGroup: (r) => oneJoker(r, /^group3$/),
  jokerBest: (r) =>
    oneJoker(r, /^run[45]$/) && r.pointsOf([...r.faces.keys()].filter((die) => r.faces[die] !== 'J')) === 0,
  share: (r) => r.jokers.length === 0 && r.shared.length === 1 && r.melds.length === 2,
  countShared: (r, i) =>
    r.jokers.length === 0 && !r.bonus && r.shared.length === (i === 2 ? 2 : 1) && r.points === [6, 7, 10][i],
  jokerShared: (r, i) =>
    r.jokers.length === 1 && !r.bonus && r.shared.includes(r.jokers[0]) && r.points === [6, 7, 9][i],
  twoRuns: bonusOr('two-runs', (r) => r.shape === 'run4 run4'),
  threeGroups: bonusOr('three-groups', (r) => r.shape === 'group3 group3 run3' && r.melded.length === 9),
  combination: bonusOr('combination', (r) => r.melded.length === 9 && r.shared.length === 1),
  runOfNine: bonusOr('long-run', (r) => r.shape === 'run8'),
  freeDie: (r) => r.melded.length === 8 && r.jokers.length === 0 && r.good((keep) => same(keep, r.melded)),
  stop: (r, i) =>
    i === 1
      ? r.melded.length === 7 && r.good((keep) => same(keep, r.melded))
      : r.points >= 15 && r.good((keep) => keep.length === 9),
  keepMeld: (r) => plain(r, /^\w+$/) && r.good((keep) => same(keep, r.melded)),
  keepJoker: (r) =>
    r.jokers.length === 1 &&
    r.good((keep) => keep.includes(r.jokers[0]) && r.holds(keep) && keep.length <= r.melded.length + 1),
  keepPair: (r) =>
    plain(r, /^\w+$/) &&
    r.good((keep) => r.holds(keep) && r.extra(keep).length === 2 && isPair(...r.extra(keep))),
  cross: (r) =>
    plain(r, /^\w+$/) &&
    r.good(
      (keep) =>
        r.holds(keep) &&
        r.extra(keep).length === 1 &&
        r.melded.some((die) => isPair(r.faces[die], r.extra(keep)[0])),
    ),
  letGo: (r) =>
    plain(r, /^\w+$/) &&
    r.extra(r.tempting()).length === 2 &&
    r.good((keep) => r.holds(keep) && r.extra(keep).length <= 1),
  outOfReach: (r) =>
    plain(r, /^\w+$/) &&
    r.extra(r.tempting()).length === 2 &&
    reachable(r, r.tempting()) === 0 &&
    r.good((keep) => r.holds(keep) && !r.extra(r.tempting()).every((face) => r.extra(keep).includes(face))),
  gap: (r) =>
    plain(r, /^run\d$/) &&
    r.good(
      (keep) =>
        r.holds(keep) &&
        r.extra(keep).length <= 2 &&
        r.extra(keep).some((face) => r.melded.some((die) => step(face, r.faces[die]) === 2)),
    ),
  rollsLeft: (r) => r.points > 0 && r.good((keep) => !same(keep, r.advise(3 - r.rollsLeft)[0].keep)),
  breakUp: (r) => r.points >= 6 && r.good((keep) => r.pointsOf(keep) <= r.points - 3),
  playSafe: playsSafe,
  gamble: gambles,
  lastTurn: (r, i) => (i === 1 ? playsSafe(r) : gambles(r)),
};
