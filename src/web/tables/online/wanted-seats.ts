/** Tables that the player has asked to sit at, so that the lobby need not ask again. */
export const wantedSeats = new Set<string>();

/** Those that "Play now" gave, for which any other table would do as well. */
export const offeredSeats = new Set<string>();
