import { InputError } from '../../notation/input-error.ts';
import { readText, tooLarge, utf16Of } from '../../notation/text.ts';

/** Each line of a stream with its number, as soon as it ends, in any encoding that `readText` knows. */
export async function* linesOf(
  stream: AsyncIterable<Buffer>,
  maxBytes: number,
): AsyncGenerator<[string, number]> {
  let utf16: TextDecoder | null | undefined;
  let pending = '';
  let number = 1;
  let afterReturn = false;

  function checked(raw: string): string {
    if (raw.length > maxBytes) throw new InputError(tooLarge(maxBytes).wording, number);
    return raw;
  }
  // Eight-bit text is held as Latin-1, a character to a byte, until a whole line shows which encoding it is in.
  const decoded = (raw: string): string =>
    readText(utf16 ? checked(raw) : Buffer.from(checked(raw), 'latin1'), maxBytes);

  for await (const chunk of stream) {
    if (utf16 === undefined) {
      const encoding = utf16Of(chunk);
      utf16 = encoding && new TextDecoder(encoding);
    }
    const text = utf16 ? utf16.decode(chunk, { stream: true }) : chunk.toString('latin1');
    const lines = (pending + (afterReturn ? text.replace(/^\n/, '') : text)).split(/\r\r\n|\r\n?|\n/);
    afterReturn = text.endsWith('\r');
    pending = lines.pop()!;
    for (const line of lines) yield [decoded(line), number++];
    checked(pending);
  }
  if (pending) yield [decoded(pending), number];
}
