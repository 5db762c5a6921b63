/** A list of up to this many is shown whole. */
const SHORT = 16;
const LEADERS = 5;
const NEIGHBOURS = 2;

/** The places to show of a long list: the leaders, and the player's own, if any, between its neighbours. */
export function excerpt(length: number, own: number): number[] {
  const places = [...Array(length).keys()];
  if (length <= SHORT) return places;
  if (own < 2 * LEADERS - NEIGHBOURS) return places.slice(0, 2 * LEADERS);
  return places.filter((place) => place < LEADERS || Math.abs(place - own) <= NEIGHBOURS);
}
