// What the routes under /api/circles take and give. docs/protocol.md describes them.
import * as v from 'valibot';
import type { Tally } from '../progress/level/rivals.ts';
import type { DailyResult } from '../progress/week.ts';
import type { PlayerId } from '../table/action.ts';
import type { Look } from '../table/look.ts';
import type { CircleName } from './routes.ts';
import type { TournamentSummary } from './tournament.ts';

export const MAX_MEMBERS = 100;
/** For one player. */
export const MAX_CIRCLES = 20;

export const circleIdSchema = v.pipe(v.string(), v.regex(/^\w{1,64}$/));

export const SECRET_BYTES = 16;
const SECRET = new RegExp(`(?:^|/join/)([\\da-f]{${2 * SECRET_BYTES}})(?![\\da-z])`, 'i');

/** A circle's secret, from itself or from a message that holds its link. Null for anything else. */
export const parseCircleSecret = (text: string): string | null =>
  SECRET.exec(text.trim())?.[1]!.toLowerCase() ?? null;

export interface Member {
  readonly player: PlayerId;
  readonly name: string;
  readonly look?: Look;
}

/** A circle in a list. */
export interface CircleSummary extends CircleName {
  readonly size: number;
  /** The first few to join. */
  readonly members: readonly Member[];
}

/** All that its link tells someone who has yet to join. */
export interface CirclePreview extends Pick<CircleSummary, 'name' | 'size'> {
  /** Only for a member. */
  readonly id?: string;
}

export interface Circle extends CircleName {
  /** The end of its link. */
  readonly secret: string;
  /** In the order in which they joined. The first is its keeper: whoever made it, for as long as they stay. */
  readonly members: readonly Member[];
  /** The asker. */
  readonly me: PlayerId;
  /** The asker wants no notification of its invitations. */
  readonly isMuted: boolean;
  readonly nights: readonly TournamentSummary[];
}

/** A circle that may be invited to a lobby. */
export interface InvitableCircle extends CircleName {
  /** Every member has an invitation or a seat. */
  readonly invited: boolean;
}

/** A daily that a member has finished. */
export interface PlayedDaily {
  readonly day: string;
  readonly game: string;
  /** Null until the asker has finished that daily too. */
  readonly result: DailyResult | null;
}

export interface WeekRow {
  readonly player: PlayerId;
  readonly rank: number;
  /** From the results that the asker may see. */
  readonly points: number;
  readonly dailies: readonly PlayedDaily[];
}

export interface Week {
  /** Monday to Sunday. */
  readonly days: readonly string[];
  /** The best first. */
  readonly rows: readonly WeekRow[];
}

/** How one member has done against this other one. */
export interface Score extends Tally {
  readonly player: PlayerId;
}
