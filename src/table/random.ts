import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';

/** A repeatable stream of randomness. */
export interface Random {
  /** A whole number from 0 to `bound - 1`, each equally likely. */
  below(bound: number): number;
}

const WORD = 2 ** 32;

/**
 * The stream named by `seed`: SHA-256 of `seed:0`, `seed:1`… read as big-endian 32-bit words.
 * Saved games and daily games are checked against it, so it never changes.
 */
export function seededRandom(seed: string): Random {
  let block = 0;
  let offset = 32;
  let words: DataView;
  function word(): number {
    if (offset === 32) {
      const digest = sha256(utf8ToBytes(`${seed}:${block++}`));
      words = new DataView(digest.buffer, digest.byteOffset, 32);
      offset = 0;
    }
    offset += 4;
    return words.getUint32(offset - 4);
  }
  return {
    below(bound) {
      // Words past the last whole multiple of the bound would favour small results.
      const limit = WORD - (WORD % bound);
      for (;;) {
        const value = word();
        if (value < limit) return value % bound;
      }
    },
  };
}

/** A number from 0 up to, but not including, 1. */
export function fraction(random: Random): number {
  return random.below(WORD) / WORD;
}

export function pick<T>(items: readonly T[], random: Random): T {
  return items[random.below(items.length)]!;
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = random.below(i + 1);
    [result[i], result[j]] = [result[j]!, result[i]!];
  }
  return result;
}
