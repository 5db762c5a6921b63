// What the home page fetches to say where the player stands.
export { dailyState } from './modes/daily/state.ts';
export { pathState } from './learn/next.ts';
