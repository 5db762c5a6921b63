import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Chance } from './game.ts';
import { seededRandom } from './random.ts';

/** SHA-256 of the text's UTF-8, in lower-case hexadecimal. */
export function digest(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** Folds one player's randomness into that of the players before. */
export function stir(entropy: string, contribution: string): string {
  return digest(`${entropy}:${contribution}`);
}

/** Players cannot foresee it without the secret, nor the table choose it once it has shown the secret's digest. */
export function chanceOf(secret: string, entropy: string): Chance {
  return (label) => seededRandom(`${secret}:${entropy}:${label}`);
}
