import { wording } from '../i18n/wording.ts';
import { InputError } from './input-error.ts';

/** A file as it was saved, or text that is already decoded. */
export type Input = string | Uint8Array;

export function tooLarge(maxBytes: number): InputError {
  const kilobytes = String(Math.floor(maxBytes / 1024));
  return new InputError(wording((t) => t.input.tooLarge({ kilobytes })));
}

/** Which UTF-16 some bytes begin in, if either. */
export function utf16Of([first, second]: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  // Without a byte-order mark, UTF-16 shows by the zero half of its first Latin letter.
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second) ? 'utf-16be' : null;
}

function decode(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Text in any usual encoding, with no byte-order mark. */
export function decodeText(input: Input, maxBytes: number): string {
  if (input.length > maxBytes) throw tooLarge(maxBytes);
  const text = typeof input === 'string' ? input : decode(input);
  // eslint-disable-next-line no-control-regex -- DOS editors end a file with Ctrl-Z.
  return text.replace(/^\ufeff+|\x1a$/g, '');
}

/** The same, with `\n` between lines. */
export function readText(input: Input, maxBytes: number): string {
  return decodeText(input, maxBytes).replace(/\r\r\n|\r\n?|[\u0085\u2028\u2029]/g, '\n');
}
