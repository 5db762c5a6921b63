import { DICE, type Face } from './face.ts';
import { playedTurns } from './played.ts';
import { ROLLS, type DiceState } from './rules.ts';

/** The roll that split the room, in a duplicate round. */
export interface SplitRoll {
  /** Counted from 0. */
  readonly round: number;
  /** How many rolls had been made: 1 or 2. */
  readonly rolls: number;
  /** Die by die. */
  readonly faces: readonly Face[];
  /** What those who saw it kept, the commonest first. Keeping every die is stopping. */
  readonly keeps: readonly {
    readonly keep: readonly number[];
    readonly players: number;
    /** Their mean for the turn. */
    readonly points: number;
  }[];
}

const EVERY_DIE = [...Array(DICE).keys()];

interface Choice extends Omit<SplitRoll, 'keeps'> {
  readonly keep: readonly number[];
  readonly points: number;
}

function choicesIn(states: readonly DiceState[]): Choice[] {
  return playedTurns(states).flatMap(({ round, rolls, points }) =>
    rolls
      .slice(0, ROLLS - 1)
      .map(({ faces }, i) => ({ round, rolls: i + 1, faces, keep: rolls[i + 1]?.kept ?? EVERY_DIE, points })),
  );
}

function grouped<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups.values()];
}

function tallied(choices: readonly Choice[]): SplitRoll {
  const { round, rolls, faces } = choices[0]!;
  const keeps = grouped(choices, ({ keep }) => keep.join()).map((same) => ({
    keep: same[0]!.keep,
    players: same.length,
    points: Math.round(same.reduce((sum, { points }) => sum + points, 0) / same.length),
  }));
  return { round, rolls, faces, keeps: keeps.sort((a, b) => b.players - a.players || b.points - a.points) };
}

/** The roll at which most players left the commonest keep. Of equals, the one where it mattered most. */
export function splitRoll(tables: readonly (readonly DiceState[])[]): SplitRoll | null {
  const seen = grouped(tables.flatMap(choicesIn), ({ round, rolls, faces }) => `${round} ${rolls} ${faces}`);
  const dissent = ({ keeps }: SplitRoll): number =>
    keeps.slice(1).reduce((sum, { players }) => sum + players, 0);
  const stake = ({ keeps }: SplitRoll): number =>
    Math.max(...keeps.map(({ points }) => points)) - Math.min(...keeps.map(({ points }) => points));
  const splits = seen.map(tallied).filter(({ keeps }) => keeps.length > 1);
  return splits.sort((a, b) => dissent(b) - dissent(a) || stake(b) - stake(a))[0] ?? null;
}
