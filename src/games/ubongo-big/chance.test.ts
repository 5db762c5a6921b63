import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { makeRecord } from '../../table/record.ts';
import { isEveryRollChecked, replay, summaryOf, viewAt } from '../../table/replay.ts';
import { GAMES } from '../list.ts';

const saved = (rule) => JSON.parse(readFileSync(new URL(`fixtures/${rule}-1.json`, import.meta.url), 'utf8'));
const outcomesOf = ({ events }, type) =>
  events.flatMap(({ outcome }) => (outcome?.type === type ? outcome : []));

/** As docs/protocol.md says, without the product's code. No bound here is large enough for a word to be passed over. */
function stream({ secret, events }, label) {
  const sha = (input) => createHash('sha256').update(input).digest();
  const entropy = events
    .filter(({ type }) => type === 'sit')
    .reduce((so, sit) => sha(`${so}:${sit.entropy}`).toString('hex'), '');
  let words = 0;
  return (bound) =>
    sha(`${secret}:${entropy}:${label}:${words >> 3}`).readUInt32BE(4 * (words++ % 8)) % bound;
}

/** As a careful forger would, with every check made right again. */
function forged(rule, type, change) {
  const record = saved(rule);
  for (const event of record.events) delete event.check;
  const event = record.events.find(({ outcome }) => outcome?.type === type);
  change(event.outcome);
  return { event: event.n, replayed: replay(makeRecord(record, record.events, record.secret), GAMES) };
}

describe('records of version 1', () => {
  it.each([
    { rule: 'rows', scores: [5, 6], winners: [1] },
    { rule: 'bag', scores: [32, 49], winners: [1] },
  ])('still open, with every draw checked: $rule', ({ rule, ...summary }) => {
    const replayed = replay(saved(rule), GAMES);
    expect(summaryOf(viewAt(replayed))).toMatchObject(summary);
    expect(isEveryRollChecked(replayed)).toBe(true);
  });

  it('roll the die as documented', () => {
    const record = saved('bag');
    const faces = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((round) => 1 + stream(record, `die:${round}`)(6));
    expect(outcomesOf(record, 'die').map(({ face }) => face)).toEqual(faces);
  });

  it('lay the rows as documented', () => {
    const record = saved('rows');
    const gems = ['ruby', 'sapphire', 'emerald', 'amber', 'amethyst', 'pearl'].flatMap((gem) =>
      Array(12).fill(gem),
    );
    const below = stream(record, 'rows');
    for (let i = 71; i > 0; i--) {
      const j = below(i + 1);
      [gems[i], gems[j]] = [gems[j], gems[i]];
    }
    expect(outcomesOf(record, 'rows')[0].rows.flat()).toEqual(gems);
  });

  it('draw from the bag as documented', () => {
    const record = saved('bag');
    const bag = ['ruby', 'sapphire', 'emerald', 'amber'].flatMap((gem) => Array(10).fill(gem));
    const drawn = [0, 1].map((place) => bag.splice(stream(record, `bag:0:${place}`)(bag.length), 1)[0]);
    expect(
      outcomesOf(record, 'gem')
        .slice(0, 2)
        .map(({ gem }) => gem),
    ).toEqual(drawn);
  });
});

it.each([
  ['bag', 'die', (outcome) => (outcome.face = 1 + (outcome.face % 6))],
  ['bag', 'gem', (outcome) => (outcome.gem = outcome.gem === 'ruby' ? 'amber' : 'ruby')],
  ['rows', 'rows', (outcome) => outcome.rows.reverse()],
])('in a game with the %s, a forged %s is named', (rule, type, change) => {
  const { event, replayed } = forged(rule, type, change);
  expect(replayed).toEqual({ refused: 'unfair-roll', event });
});

it('does not hold a record to this version’s grader', () => {
  const { replayed } = forged('bag', 'die', ({ puzzles }) => puzzles[0].difficulty++);
  expect(viewAt(replayed).phase).toBe('over');
});
