import * as v from 'valibot';

/** In code points, so that a few composed emoji fit. */
export const MAX_NAME_LENGTH = 32;

// Control characters would reach terminals, and direction overrides would turn round the text that follows.
const UNSAFE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const INVISIBLE = /^[\p{Default_Ignorable_Code_Point}\s]*$/u;

export function cleanName(typed: string): string {
  return typed.replace(/\s+/g, ' ').replace(UNSAFE, '').normalize('NFC').replace(/ +/g, ' ').trim();
}

export function isName(name: string): boolean {
  return !INVISIBLE.test(name) && [...name].length <= MAX_NAME_LENGTH;
}

export const nameSchema = v.pipe(
  v.string(),
  v.maxLength(4 * MAX_NAME_LENGTH),
  v.transform(cleanName),
  v.check(isName),
);
