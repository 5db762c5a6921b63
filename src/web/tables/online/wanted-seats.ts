import type { Guests } from '../../../protocol/routes.ts';

/** Tables that the player has asked to sit at, so that the lobby need not ask again. */
export const wantedSeats = new Set<string>();

/** Those that "Play now" gave, for which any other table would do as well. */
export const offeredSeats = new Set<string>();

/** By code, whom the player opened a table for. The lobby invites them once the player has a seat. */
export const wantedGuests = new Map<string, { readonly guests: Guests; readonly name: string }>();
