export const DUEL_TABLE: Readonly<Record<string, readonly string[]>> = {};
