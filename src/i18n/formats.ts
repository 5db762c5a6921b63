import { LANGUAGES, type Language, type LanguageInfo } from './languages.ts';

/** How one language writes what is not a message. */
export interface Formats {
  /** With exactly that many decimals or, where none is given, with as many as it needs, up to three. */
  number(value: number, decimals?: number): string;
  /** A share from 0 to 1. */
  percent(share: number, decimals?: number): string;
  /** `A, B and C`. */
  list(items: readonly string[]): string;
  /** `A, B or C`. */
  alternatives(items: readonly string[]): string;
  /** What a spreadsheet expects between fields: a semicolon where the comma marks decimals. */
  csvSeparator(): ',' | ';';
}

const digits = (decimals?: number): Intl.NumberFormatOptions => ({
  minimumFractionDigits: decimals,
  maximumFractionDigits: decimals,
});

export function formatsOf(language: Language): Formats {
  const { locale, thousands }: LanguageInfo = LANGUAGES[language];
  return {
    number(value, decimals) {
      // `Intl` takes a tenth of a second to start on a slow phone, and counts need none of it.
      const isCount = !decimals && Number.isSafeInteger(value);
      if (isCount && Math.abs(value) < 1000) return String(value);
      if (isCount && thousands) return String(value).replace(/\B(?=(\d{3})+$)/g, thousands);
      return value.toLocaleString(locale, digits(decimals));
    },
    percent: (share, decimals = 0) => share.toLocaleString(locale, { style: 'percent', ...digits(decimals) }),
    list: (items) => new Intl.ListFormat(locale).format(items),
    alternatives: (items) => new Intl.ListFormat(locale, { type: 'disjunction' }).format(items),
    csvSeparator: () => ((0.5).toLocaleString(locale).includes(',') ? ';' : ','),
  };
}

/** A name, or what is shown of it, so that right-to-left letters do not turn their neighbours round. */
export const isolated = (name: string, shown = name): string =>
  /[^\0-\u058f]/.test(name) ? `\u2068${shown}\u2069` : shown;
