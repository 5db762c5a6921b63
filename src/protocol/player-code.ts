// The codes by which a device joins a player.
import { CODE_LETTERS, withoutSeparators } from './code.ts';

export const LINK_CODE_LENGTH = 10;
export const RECOVERY_CODE_LENGTH = 20;

const SHAPE = new RegExp(
  `^([${CODE_LETTERS}]{${LINK_CODE_LENGTH}}|[${CODE_LETTERS}]{${RECOVERY_CODE_LENGTH}})$`,
  'i',
);

/** A link or recovery code from its letters in any case, spaced or not, or from a link. Null for anything else. */
export function parsePlayerCode(text: string): string | null {
  const plain = text.slice(0, 2000).normalize('NFKC');
  const letters = withoutSeparators(/#\/link\/([a-z\d-]+)/i.exec(plain)?.[1] ?? plain);
  return SHAPE.test(letters) ? letters.toUpperCase() : null;
}

/** In groups of five, to be read out or written down. */
export function groupPlayerCode(code: string): string {
  return code.replace(/.{5}(?!$)/g, '$&-');
}
