/** As many as `dailySet` deals. It is apart for the pages that need none of the deck. */
export const CARDS_A_DAY = 5;
