import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { GAMES } from '../games/list.ts';
import { parseRecordFile } from '../notation/record.ts';
import { actionSchema } from './action.ts';
import { gameTime } from './clock.ts';
import { decide } from './decide.ts';
import { makeRecord } from './record.ts';
import { isEveryRollChecked, replay, summaryOf, viewAt } from './replay.ts';
import { digest } from './secret.ts';

const saved = (game) => parseRecordFile(readFileSync(new URL(`fixtures/${game}-1.json`, import.meta.url)));
const SECRET = 'another';
const DAY = 86_400_000;

/** The game's first events, carried on by "here" a day later, and then these proposals. */
function carriedOn({ game, header, events, states }, count, ...proposals) {
  const log = events.slice(0, count);
  let state = states[count - 1];
  for (const proposal of [{ type: 'carry-on' }, ...proposals]) {
    const decision = decide(game, SECRET, state, { ...proposal, by: 'here' }, events[count - 1].at + DAY);
    log.push(decision.event);
    state = decision.state;
  }
  return {
    log,
    read: (written = log) =>
      replay(makeRecord({ ...header, commitment: digest(SECRET) }, written, SECRET), GAMES),
  };
}

it.each(['dice', 'ubongo'])('gives one device the seats of %s at any point, with no time lost', (id) => {
  const whole = saved(id);
  const counts = whole.states.filter(({ phase }) => phase === 'playing').map(({ n }) => n);
  fc.assert(
    fc.property(fc.constantFrom(...counts), (count) => {
      const { log, read } = carriedOn(whole, count);
      const [before, after] = [viewAt(whole, count - 1), viewAt(read())];
      expect(after.play).toEqual(before.play);
      expect(summaryOf(after)).toEqual(summaryOf(before));
      expect(after.seats.map(({ owner }) => owner)).toEqual(before.seats.map(({ owner }) => owner && 'here'));
      expect(gameTime(after.clock, log.at(-1).at)).toBe(before.clock.floor);
      expect(after.clock.paused).toBe(id === 'ubongo');
    }),
    { seed: 1, numRuns: 20 },
  );
});

it('checks the rolls that follow, and never calls the whole game checked', () => {
  const whole = saved('dice');
  const roll = whole.events.findLast(({ move }) => move?.type === 'roll' && move.keep.length === 0);
  const { log, read } = carriedOn(whole, roll.n - 1, { type: 'move', seat: roll.seat, move: roll.move });
  expect([whole, read()].map(isEveryRollChecked)).toEqual([true, false]);
  expect(read(log.with(-1, { ...log.at(-1), outcome: roll.outcome }))).toEqual({
    refused: 'unfair-roll',
    event: log.length,
  });
});

it('is no action that a player can send', () => {
  expect(['pause', 'carry-on'].map((type) => v.is(actionSchema, { type }))).toEqual([true, false]);
});
