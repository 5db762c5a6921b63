import type { PlayerId, Settings } from './action.ts';
import type { GameClock } from './clock.ts';
import { stallTimes } from './due.ts';
import type { Header } from './event.ts';
import type { BotLevel, Game, GameTypes, Millis, Standing } from './game.ts';
import type { Look } from './look.ts';
import { botLevel, standingAt, type BotPlay, type RemovedPlayer, type TableState } from './state.ts';

export interface SeatView {
  readonly key: number;
  readonly name: string;
  /** Absent for a bot, and for a person who gave none. */
  readonly look?: Look;
  /** Null for a bot. */
  readonly owner: PlayerId | null;
  /** Null for a person. */
  readonly level: BotLevel | null;
  /** A person's level at this game, from 0 to 100, if they gave it when they sat. */
  readonly rating?: number;
  readonly ready: boolean;
  readonly away: boolean;
  /** The owner left or ran out of time, and takes the seat back with any move or with `back`. */
  readonly stalled: boolean;
  /** A bot is playing for the owner. */
  readonly standIn: boolean;
  /** What a bot has played for the owner since their own last move. */
  readonly botPlay: BotPlay | null;
  /** The owner has left for good, and cannot win. */
  readonly resigned: boolean;
  /** When a bot will stand in, on the game's clock. */
  readonly stallsAt: Millis | null;
  /**
   * When a bot last moved for the owner, or a pause or an outage last stopped play, on the game's clock. Whatever began
   * at or before it, and was still under way, was not played in the owner's own, unbroken time.
   */
  readonly interruptedAt: Millis | null;
}

/** A table as everyone sees it. */
export interface TableView<T extends GameTypes = GameTypes> extends Header {
  /** The number of the last event. */
  readonly n: number;
  /** Its time, which tells it from an event of the same number after a restored backup. Absent from older servers. */
  readonly changedAt?: Millis;
  readonly phase: 'lobby' | 'playing' | 'over';
  readonly clock: GameClock;
  readonly host: PlayerId | null;
  readonly seats: readonly SeatView[];
  /** Those who may not sit until the host readmits them. */
  readonly removed: readonly RemovedPlayer[];
  readonly settings: Settings;
  /** In the lobby only: afterwards, the game's view holds them. */
  readonly options: T['options'] | null;
  /** Null in the lobby. */
  readonly play: T['view'] | null;
  readonly standing: Standing | null;
  /** The code of the table that follows this one. */
  readonly rematch: string | null;
  /** The code of the tournament that has seated the players. */
  readonly tournament?: string;
  /** The tournament has ended the game where it stood, so `play` is unfinished. */
  readonly stopped?: true;
}

export function viewOf(game: Game, header: Header, state: TableState): TableView {
  const { n, phase, clock, host, removed, settings, rematch } = state;
  const stalls = stallTimes(game, state);
  const seats = state.occupants.map((occupant, seat) => {
    const { key, name, look, owner, level, ready, away, stalled, botPlay, resigned, interruptedAt } =
      occupant;
    const standIn = owner !== null && botLevel(state, occupant) !== null;
    return {
      key,
      name,
      ...(look && { look }),
      owner,
      level,
      ...(occupant.rating !== undefined && { rating: occupant.rating }),
      ready,
      away,
      stalled,
      standIn,
      botPlay,
      resigned,
      stallsAt: stalls[seat] ?? null,
      interruptedAt,
    };
  });
  const started = phase !== 'lobby';
  return {
    game: header.game,
    code: header.code,
    commitment: header.commitment,
    n,
    changedAt: state.changedAt,
    phase,
    clock,
    host,
    seats,
    removed,
    settings,
    options: started ? null : state.options,
    play: started ? game.view(state.play) : null,
    standing: started ? standingAt(game, state) : null,
    rematch,
    ...(state.tournament !== null && { tournament: state.tournament }),
    ...(state.isStopped && { stopped: true }),
  };
}
