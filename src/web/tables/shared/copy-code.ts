const PREFIX = 'copy-';

/** The code of a game that came from a file. It may be someone else's, so it is never a day's try, nor a best. */
export const copyCode = (mark: string): string => `${PREFIX}${mark}`;

export const isCopy = (code: string): boolean => code.startsWith(PREFIX);
