export type Language = 'en' | 'fr';

/** One text in every language. */
export type Wording = Readonly<Record<Language, string>>;

/** Input that cannot be read. `message` is the English wording. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly wording: Wording;
  /** Counted from 1, where the input has lines. */
  readonly line: number | undefined;

  constructor(cause: Wording, line?: number) {
    const wording =
      line === undefined
        ? cause
        : { en: `Line ${line}: ${cause.en}`, fr: `Ligne ${line}\u00a0: ${cause.fr}` };
    super(wording.en);
    this.wording = wording;
    this.line = line;
  }
}

/** A user's text, cut short and without control characters, so that a message can quote it anywhere. */
export function excerpt(text: string, length = 24): string {
  const characters = [...text.slice(0, 2 * length + 2)];
  const shown = characters.length > length ? `${characters.slice(0, length).join('')}…` : text;
  return shown.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}
