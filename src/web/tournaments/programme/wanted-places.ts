/** The codes of the games nights whose organiser has just asked to play too. Their page then joins them. */
export const wantedPlaces = new Set<string>();
