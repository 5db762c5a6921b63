import { expect, it } from 'vitest';
import { situationOf } from './situation.ts';

const ANN = 7;
const round = (phase, ...keys) => ({ phase, seats: [keys] });
const situation = (rounds, place = {}, view = {}, hasGivenUp = false) =>
  situationOf(
    {
      view: { n: 10, closed: false, standings: [], rounds, ...view },
      place: { n: 10, key: ANN, status: 'in', table: null, ...place },
    },
    hasGivenUp,
  );

it('tells a stranger whether they can join', () => {
  const stranger = { key: null, status: 'out' };
  expect(situation([], stranger)).toBe('invited');
  expect(situation([], stranger, { closed: true })).toBe('closed');
  expect(situation([], stranger, { standings: Array(200) })).toBe('full');
  expect(situation([], { ...stranger, organiser: {} }, { closed: true })).toBe('organising');
});

it('tells a latecomer from a player who was missing, and promises no round after the last', () => {
  const [inPlay, next] = [round('playing', 1, 2), round('waiting')];
  expect(situation([inPlay, next])).toBe('late');
  expect(situation([round('over', 1, ANN), inPlay, next])).toBe('missed');
  expect(situation([inPlay])).toBe('tooLate');
  expect(situation([round('over', 1, 2), next])).toBe('ready');
});

it('does not say that a player missed the round whose end the view has yet to show', () => {
  const rounds = [round('playing', 1, ANN), round('waiting')];
  expect(situation(rounds, { table: 'KXQMRT' })).toBe('finished');
  expect(situation(rounds, { table: 'KXQMRT' }, {}, true)).toBe('gaveUp');
  expect(situation(rounds, { n: 11 })).toBe('finished');
  expect(situation([round('over', 1, ANN), round('waiting')])).toBe('scored');
});
