import { expect, it } from 'vitest';
import { InputError } from '../../../../../notation/input-error.ts';
import { readTyped, rollsLeftOf, withFaces, withText } from './turn-draft.ts';

const EIGHT = 'R1 R2 R3 B1 O1 K7 K8 J';
const draftOf = (faces) => withFaces({}, faces ? faces.split(' ') : []);
const typeOn = (faces, text) =>
  [...text].reduce((draft, _, i) => withText(draft, text.slice(0, i + 1)), draftOf(faces));

it.each([
  ['a rerolled die joins those kept', EIGHT, 'blue 10', `${EIGHT} B10`],
  ['so does a second joker', EIGHT, 'joker', `${EIGHT} J`],
  ['a kept die that is typed again counts once', 'R5 R6', 'r5 r6 r7', 'R5 R6 R7'],
  ['a whole roll replaces those kept', EIGHT, 'B1 B2 B3 B4 B5 B6 B7 B8 B9', 'B1 B2 B3 B4 B5 B6 B7 B8 B9'],
  ['typing over nine dice starts afresh', `${EIGHT} B6`, 'O4 O5', 'O4 O5'],
])('%s', (_, kept, text, faces) => {
  expect(typeOn(kept, text).faces.join(' ')).toBe(faces);
});

it('refuses a tenth die, and gives the kept ones back when the text is cleared', () => {
  const draft = typeOn(EIGHT, 'B6 B7');
  expect(readTyped(draft)).toBeInstanceOf(InputError);
  expect(withText(draft, '').faces.join(' ')).toBe(EIGHT);
});

it('counts a roll less once the dice differ from those that the coach saw', () => {
  const first = draftOf(`${EIGHT} B6`);
  const asked = { faces: first.faces.toReversed(), rollsLeft: 2 };
  const drafts = [first, { ...first, asked }, { ...draftOf(`${EIGHT} B9`), asked }];
  expect(drafts.map(rollsLeftOf)).toEqual([2, 2, 1]);
});
