import { randomInt } from 'node:crypto';
import { CODE_LETTERS } from '../../protocol/code.ts';

export function randomCode(length: number): string {
  return Array.from({ length }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');
}
