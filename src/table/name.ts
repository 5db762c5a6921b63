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

const folded = (name: string): string => cleanName(name).toLowerCase();

/** The name, or else the name with the lowest number that tells it from those taken: "Léa (2)". Case does not count. */
export function distinctName(name: string, taken: readonly string[]): string {
  const used = new Set(taken.map(folded));
  let candidate = name;
  for (let n = 2; used.has(folded(candidate)); n++) {
    const suffix = ` (${n})`;
    candidate =
      [...name]
        .slice(0, MAX_NAME_LENGTH - suffix.length)
        .join('')
        .trimEnd() + suffix;
  }
  return candidate;
}

/** The names in order, each told apart from those before it. */
export function distinctNames(names: readonly string[]): string[] {
  return names.reduce<string[]>((taken, name) => [...taken, distinctName(name, taken)], []);
}
