// Numbers, lists and dates, in the language on screen.
import { computed } from '@preact/signals';
import { formatsOf, isolated } from '../../i18n/formats.ts';
import { inLanguage, type PartlyTranslated } from '../../i18n/languages.ts';
import { language } from './texts.ts';

const formats = computed(() => formatsOf(language.value));

/** The language with the browser's region, which decides how dates are written. */
const locale = computed(
  () =>
    navigator.languages.find((tag) => new RegExp(`^${language.value}-[A-Z]{2}$`).test(tag)) ?? language.value,
);

/** A wording from outside the page, such as an `InputError`'s. */
export const say = (wording: PartlyTranslated): string => inLanguage(wording, language.value);

export const number = (value: number, decimals = 0): string => formats.value.number(value, decimals);

export const percent = (share: number, decimals = 0): string => formats.value.percent(share, decimals);

export const seconds = (millis: number): string => `${number(millis / 1000, 1)}\u00a0s`;

/** `A, B and C`. */
export const list = (items: readonly string[]): string => formats.value.list(items);

export const csvSeparator = (): string => formats.value.csvSeparator();

/** A day such as `2027-01-31`, in words. */
export function wordDay(day: string): string {
  return new Date(day).toLocaleDateString(locale.value, { dateStyle: 'long', timeZone: 'UTC' });
}

/** Only some of a day, such as its month or its day of the week. */
export const wordPartsOfDay = (day: string, parts: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString(language.value, { ...parts, timeZone: 'UTC' });

export const wordDate = (time: number): string =>
  new Date(time).toLocaleDateString(locale.value, { dateStyle: 'medium' });

export function wordDateTime(time: number): string {
  return new Date(time).toLocaleString(locale.value, { dateStyle: 'medium', timeStyle: 'short' });
}

/** More letters than a heading's line holds on a phone. */
const LONG_WORD = /((?:[\p{L}\p{N}]\p{M}*){15})(?:[\p{L}\p{N}]\p{M}*){2,}/gu;

/** A player's name inside a sentence. A very long word is cut short, or it would break in two. */
export const named = (name: string): string => isolated(name, name.replace(LONG_WORD, '$1…'));
