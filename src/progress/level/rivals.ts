// A player's score against each of those whom they have played.
import { leadOver, type BotLevel, type Merit } from '../../table/game.ts';
import { isContest, type Result } from '../result.ts';

/** In each game together, the player finished ahead of the rival, behind them, or level. */
export interface Tally {
  readonly ahead: number;
  readonly behind: number;
  readonly tied: number;
}

export interface Rival extends Tally {
  /** As in the latest game together. */
  readonly name: string;
  readonly level: BotLevel | null;
  /** The latest game together, and their seat in it. */
  readonly last: Result;
  readonly seat: number;
}

export const gamesAgainst = ({ ahead, behind, tied }: Tally): number => ahead + behind + tied;

export type Finish = Pick<Result['seats'][number], 'score' | 'tieBreak' | 'resigned'>;

const meritOf = (finish: Finish): Merit => (finish.resigned ? { score: -1 } : finish);

/** Counts one more game. */
export function withGame(tally: Tally | undefined, own: Finish, other: Finish): Tally {
  const { ahead = 0, behind = 0, tied = 0 } = tally ?? {};
  const lead = leadOver(meritOf(own), meritOf(other));
  return {
    ahead: ahead + Number(lead > 0),
    behind: behind + Number(lead < 0),
    tied: tied + Number(lead === 0),
  };
}

/**
 * People first, and then by the number of games. A rival is known by name, since a friend has an id for each device
 * and none round one screen. One who changes their name online is still known by that id.
 */
export function rivalsOf(results: Iterable<Result>): Rival[] {
  const rivals = new Map<string, Rival>();
  const keysOfOwners = new Map<string, string>();
  for (const last of [...results].filter(isContest).sort((a, b) => a.endedAt - b.endedAt)) {
    const own = last.seats[last.seat];
    for (const [seat, other] of last.seats.entries()) {
      if (!own || seat === last.seat) continue;
      const { name, level, owner } = other;
      const id =
        owner !== own.owner && last.seats.filter((one) => one.owner === owner).length === 1 ? owner : null;
      const key =
        (id && keysOfOwners.get(id)) ?? `${level === null ? 'person' : 'bot'} ${name.toLowerCase()}`;
      if (id) keysOfOwners.set(id, key);
      rivals.set(key, { name, level, ...withGame(rivals.get(key), own, other), last, seat });
    }
  }
  const isBot = ({ level }: Rival): number => Number(level !== null);
  return [...rivals.values()].sort((a, b) => isBot(a) - isBot(b) || gamesAgainst(b) - gamesAgainst(a));
}
