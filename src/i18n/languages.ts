export interface LanguageInfo {
  /** What its speakers call it. */
  readonly name: string;
  /** The BCP 47 tag that decides how numbers and lists are written. */
  readonly locale: string;
  /** What `locale` puts between thousands, from 1,000 on. With it, a whole number is written without `Intl`. */
  readonly thousands?: string;
  /** Its catalogues may lack messages, which are then shown in English. */
  readonly partial?: boolean;
}

/** Each language has a folder of the same name in `catalogues/`. See docs/translating.md. */
export const LANGUAGES = {
  fr: { name: 'Français', locale: 'fr', thousands: '\u202f' },
  en: { name: 'English', locale: 'en-GB', thousands: ',' },
  de: { name: 'Deutsch', locale: 'de', thousands: '.' },
  nl: { name: 'Nederlands', locale: 'nl', thousands: '.' },
} as const satisfies Record<string, LanguageInfo>;

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];

/** The first of these tags, such as `de-AT` or `nl_BE.UTF-8`, whose language we have. Otherwise English. */
export function bestLanguage(tags: readonly string[]): Language {
  const codes = tags.map((tag) => tag.split(/[^a-z]/i)[0]!.toLowerCase());
  return codes.find((code): code is Language => Object.hasOwn(LANGUAGES, code)) ?? 'en';
}

/** A text that may lack a language, such as the cause that a program gives an `InputError`. */
export type PartlyTranslated = { readonly en: string } & Readonly<Partial<Record<Language, string>>>;

export const inLanguage = (text: PartlyTranslated, language: Language): string => text[language] ?? text.en;
