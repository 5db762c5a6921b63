import { expect, it } from 'vitest';
import { mistakeKind } from './mistake.ts';

const ROLL = 'R5 R6 R7 J O11 K11 B1 B2 K3'.split(' ');

it.each([
  ['stopped-early', [0, 1, 2, 3, 4, 5, 6, 7, 8], [0, 1, 2, 3]],
  ['rolled-joker', [0, 1, 2], [0, 1, 2, 3]],
  ['broke-meld', [3, 4, 5], [0, 1, 2, 3, 4, 5]],
  ['kept-too-few', [0, 1, 2], [0, 1, 2, 4, 5]],
  ['kept-too-many', [0, 1, 2, 3, 8], [0, 1, 2, 3]],
  ['wrong-target', [0, 1, 2, 6, 7], [0, 1, 2, 4, 5]],
])('names a mistake: %s', (kind, played, best) => expect(mistakeKind(ROLL, played, best)).toBe(kind));
