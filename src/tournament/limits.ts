export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 200;
export const MAX_ROUNDS = 20;
/** In seconds, between two rounds. */
export const MAX_PAUSE = 3600;
/** How often one player may join or change their name. */
export const MAX_JOINS = 20;
/** Past this, a tournament takes only what plays it to its end. */
export const MAX_EVENTS = 5000;
