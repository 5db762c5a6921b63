// Every set of melds that the dice can show at once. There are some 360,000, of 3,600 melds, so the melds that can
// still be added are held as bits.
import { SIDES } from '../face.ts';
import type { Candidate } from '../meld.ts';

type Bits = Int32Array;

/** The empty arrangement, then up to three runs and three groups. */
const DEEPEST = 7;

/**
 * A row of bits for each meld: the later ones that can lie with it. That is `canCoexist` for all pairs at once, with
 * each die on one side: a die is shared only by a run and a group, in which it shows and stands for the same face.
 */
function partnersOf(melds: readonly Candidate[], words: number): Bits {
  const byDie: Bits[] = [];
  const byUse = { run: new Map<string, Bits>(), group: new Map<string, Bits>() };
  const partners = new Int32Array(melds.length * words);
  const none = new Int32Array(words);
  const later = new Int32Array(words);
  for (let i = melds.length - 1; i >= 0; i--) {
    const { kind, dice, faces } = melds[i]!;
    const [word, bit] = [i >> 5, 1 << (i & 31)];
    partners.set(later, i * words);
    dice.forEach((position, at) => {
      const use = `${position}${faces[at]}`;
      const users = (byDie[Math.floor(position / SIDES)] ??= new Int32Array(words));
      const sharers = byUse[kind === 'run' ? 'group' : 'run'].get(use) ?? none;
      for (let w = word; w < words; w++) partners[i * words + w]! &= ~users[w]! | sharers[w]!;
      users[word]! |= bit;
      if (!byUse[kind].has(use)) byUse[kind].set(use, new Int32Array(words));
      byUse[kind].get(use)![word]! |= bit;
    });
    later[word]! |= bit;
  }
  return partners;
}

/**
 * Visits each arrangement once, with its count of dice and the sides that it needs: three bits to a die, 0 for any,
 * or else the side plus 1. `melds` are among all the faces of the dice, and `laid` changes after each visit.
 */
export function forEachArrangement(
  melds: readonly Candidate[],
  visit: (laid: readonly Candidate[], sides: number, count: number) => void,
): void {
  const words = Math.ceil(melds.length / 32);
  const partners = partnersOf(melds, words);
  const needs = Int32Array.from(melds, ({ dice }) =>
    dice.reduce((all, position) => all | (((position % SIDES) + 1) << (3 * Math.floor(position / SIDES))), 0),
  );
  // A stack of the open melds at each depth. It holds only words that are not empty, each beside its number.
  const [bits, numbers] = [new Int32Array(DEEPEST * words), new Int32Array(DEEPEST * words)];
  const laid: Candidate[] = [];

  function extend(from: number, end: number, sides: number, count: number): void {
    for (let at = from; at < end; at++) {
      for (let left = bits[at]!; left !== 0; left &= left - 1) {
        const i = 32 * numbers[at]! + 31 - Math.clz32(left & -left);
        const total = count + melds[i]!.dice.length;
        laid.push(melds[i]!);
        visit(laid, sides | needs[i]!, total);
        let top = end;
        for (let other = at; other < end; other++) {
          bits[top] = bits[other]! & partners[i * words + numbers[other]!]!;
          if (bits[top] !== 0) numbers[top++] = numbers[other]!;
        }
        if (top > end) extend(end, top, sides | needs[i]!, total);
        laid.pop();
      }
    }
  }
  melds.forEach((_, i) => {
    bits[i >> 5]! |= 1 << (i & 31);
    numbers[i >> 5] = i >> 5;
  });
  extend(0, words, 0, 0);
}
