// A table's summary is stored beside its log, so that lists of tables need no replay.
import type { Finish } from '../../progress/level/rivals.ts';
import type { MyTable, TableSummary } from '../../protocol/routes.ts';
import type { PlayerId } from '../../table/action.ts';
import { wallTime } from '../../table/clock.ts';
import { meritAt, type Game, type Millis } from '../../table/game.ts';
import type { Look } from '../../table/look.ts';
import { peoplesRating } from '../../table/rating.ts';
import { isActive, standingAt, type TableState } from '../../table/state.ts';
import type { Listing } from '../store/store.ts';

/** What a tournament needs to know of one of its tables. */
interface InRound {
  readonly progress: number;
  /** Each player is away, or has run out of time. */
  readonly isIdle: boolean;
  readonly isPaused: boolean;
  /** Since when a move has been owed, less any pauses. */
  readonly waitingSince: Millis | null;
}
export type RoundStatus = InRound &
  Required<Pick<TableSummary, 'scores' | 'resigned'>> &
  Pick<Summary, 'tieBreaks'>;

interface Summary extends Omit<TableSummary, 'code' | 'updatedAt'> {
  readonly owners: readonly (PlayerId | null)[];
  readonly tieBreaks?: readonly number[];
  readonly inRound?: InRound;
}

export const capacityOf = (game: Game, { settings }: TableState): number => settings.startAt ?? game.maxSeats;

export const isSlow = ({ settings }: TableState): boolean => settings.clock === null;

/** At a rematch, nobody else may sit until the players of the last game have. */
export const hasFreeSeat = ({ players, capacity, expected }: TableSummary): boolean =>
  players.length < capacity && expected === undefined;

export function summaryOf(game: Game, state: TableState): string {
  const { phase, occupants, play, tournament, clock } = state;
  const standing = phase === 'lobby' ? null : standingAt(game, state);
  const waiting = phase === 'playing' ? game.waiting(play) : null;
  const expected = phase === 'lobby' ? [...occupants.keys()].filter((seat) => !occupants[seat]!.ready) : [];
  const rating = phase === 'lobby' ? peoplesRating(occupants) : undefined;
  return JSON.stringify({
    game: game.id,
    phase,
    players: occupants.map(({ name }) => name),
    levels: occupants.map(({ level }) => level),
    ...(occupants.some(({ look }) => look) && { looks: occupants.map(({ look }) => look ?? null) }),
    owners: occupants.map(({ owner }) => owner),
    scores: standing?.scores ?? occupants.map(() => 0),
    tieBreaks: standing?.tieBreaks,
    winners: standing?.winners ?? [],
    turn: (waiting?.seats ?? []).filter((seat) => !occupants[seat]!.resigned),
    resigned: [...occupants.keys()].filter((seat) => occupants[seat]!.resigned),
    ...(expected.length > 0 && { expected }),
    rating,
    ...(isSlow(state) && { slow: true }),
    capacity: capacityOf(game, state),
    ...(state.isStopped && { stopped: true }),
    ...(tournament !== null && {
      tournament,
      inRound: {
        progress: game.progress!(play),
        isIdle: !occupants.some(isActive),
        isPaused: clock.paused,
        waitingSince: waiting ? wallTime(clock, waiting.since) : null,
      },
    }),
  } satisfies Summary);
}

export function readListing({ code, summary, updated_at }: Listing): TableSummary;
export function readListing({ code, summary, updated_at }: Listing, ids: readonly PlayerId[]): MyTable;
export function readListing(
  { code, summary, updated_at }: Listing,
  ids?: readonly PlayerId[],
): TableSummary | MyTable {
  const { owners, ...shown } = JSON.parse(summary) as Summary;
  delete shown.inRound;
  delete shown.tieBreaks;
  const mine = [...owners.keys()].filter((seat) => ids?.some((id) => id === owners[seat]));
  return { code, ...shown, updatedAt: updated_at, ...(ids && { mine }) };
}

export function readRoundStatus({ summary }: Listing): RoundStatus {
  const { inRound, scores, tieBreaks, resigned = [] } = JSON.parse(summary) as Summary;
  return { ...inRound!, scores, tieBreaks, resigned };
}

/** Seat by seat, without the bots. */
export function peopleAt({ summary }: Listing): { owner: PlayerId; name: string; look?: Look }[] {
  const { owners, players, looks } = JSON.parse(summary) as Summary;
  return owners.flatMap((owner, seat) =>
    owner === null ? [] : { owner, name: players[seat]!, look: looks?.[seat] ?? undefined },
  );
}

/** How each person ended a game that is over. Nobody did, if it was stopped. */
export function finishesAt({ summary }: Pick<Listing, 'summary'>): (Finish & { owner: PlayerId })[] {
  const { owners, scores, tieBreaks, resigned = [], stopped } = JSON.parse(summary) as Summary;
  return owners.flatMap((owner, seat) =>
    owner === null || stopped
      ? []
      : { owner, ...meritAt({ scores, tieBreaks }, seat), resigned: resigned.includes(seat) },
  );
}

export function isWaitingFor(summary: string, ids: readonly PlayerId[]): boolean {
  const { owners, turn } = JSON.parse(summary) as Summary;
  return turn.some((seat) => ids.some((id) => id === owners[seat]));
}
