import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dice } from './dice/game.ts';
import { ALL_GAMES, gameNamed, GAMES } from './list.ts';
import { seededRandom } from '../table/random.ts';
import { isRefusal } from '../table/refusal.ts';
import { replay, viewAt } from '../table/replay.ts';
import { chanceOf } from '../table/secret.ts';
import { started } from '../table/testing/test-table.ts';
import { ubongoBig } from './ubongo-big/game.ts';
import { ubongo } from './ubongo/game.ts';

const small = fc.nat(9);
const anyMove = fc.oneof(
  fc.record({ type: fc.constant('roll'), keep: fc.array(small, { maxLength: 9 }) }),
  fc.record({ type: fc.constantFrom('stop', 'hint', 'cheat', 'draw') }),
  fc.record({ type: fc.constant('pawn'), row: fc.nat(6) }),
  fc.record({
    type: fc.constant('lay'),
    melds: fc.array(
      fc.record({ kind: fc.constantFrom('run', 'group'), dice: fc.array(small, { maxLength: 4 }) }),
    ),
  }),
  fc.record({ type: fc.constant('draw'), colour: fc.constantFrom('blue', 'green', 'red', 'yellow', 'pink') }),
  fc.record({ type: fc.constant('take'), piece: fc.nat(40) }),
  fc.record({ type: fc.constant('progress'), placed: small }),
  fc.record({
    type: fc.constant('claim'),
    placements: fc.array(fc.record({ piece: fc.nat(27), turns: fc.nat(3), x: fc.nat(3), y: fc.nat(3) })),
  }),
  fc.jsonValue({ maxDepth: 2 }),
);

/** People play sensibly, dawdle and try anything at all, among bots, until the game ends. */
async function playOut(game, seats, options, seed, inspect = () => {}) {
  const random = seededRandom(`${seed}`);
  const players = Array.from({ length: seats }, (_, seat) =>
    seat > 0 && random.below(2) ? 1 + random.below(3) : `p${seat}`,
  );
  const here = await started(game, players, { options, secret: `s${seed}`, maxLag: 400 * random.below(2) });
  const wild = fc.sample(anyMove, { seed, numRuns: 60 });
  for (let steps = 0; here.view().phase !== 'over'; steps++) {
    expect(steps).toBeLessThan(30_000);
    const seat = random.below(seats);
    const chance = chanceOf(`${seed}`, `${steps}`);
    const kind = random.below(8);
    if (kind === 0 || typeof players[seat] === 'number') {
      await here.wait(random.below(6000));
    } else if (kind === 1) {
      const before = { state: here.table.state, length: here.log.length };
      if (isRefusal(await here.move(seat, wild[random.below(wild.length)]))) {
        expect(here.table.state).toBe(before.state);
        expect(here.log).toHaveLength(before.length);
      }
    } else if (game.botTime(here.play(), seat, 1, chance) !== null) {
      await here.move(seat, game.botMove(here.play(), seat, 1, chance), random.below(600));
    }
    inspect(here);
  }
  expect(here.errors).toEqual([]);
  const replayed = replay(JSON.parse(JSON.stringify(here.publicRecord())), GAMES);
  expect(viewAt(replayed)).toEqual(here.view());
  return here;
}

describe('random games of dice', () => {
  const options = fc.record({
    preset: fc.constantFrom('fr', 'en'),
    lenientNine: fc.boolean(),
    byHand: fc.boolean(),
    hints: fc.boolean(),
    rounds: fc.constantFrom(undefined, 7),
  });

  it.each([1, 2, 3, 4, 5, 6, 7, 8])('end with a full sheet and replay alike, for %i', (seats) =>
    fc.assert(
      fc.asyncProperty(options, fc.nat(), async (chosen, seed) => {
        const here = await playOut(dice, seats, chosen, seed);
        const rounds = chosen.rounds ?? { fr: 6, en: 5 }[chosen.preset];
        expect(here.play().sheet.map((column) => column.length)).toEqual(Array(seats).fill(rounds));
        expect(here.view().standing.winners.length).toBeGreaterThan(0);
      }),
      { seed: seats, numRuns: 6, endOnFailure: true },
    ),
  );
});

describe('random games of Ubongo', () => {
  const side = fc.constantFrom('easy', 'hard', 'expert', 'master');
  const options = fc.record({
    side,
    handicap: fc.array(fc.option(side), { maxLength: 4 }),
    timer: fc.constantFrom('auto', 'none', 10, 300),
    fewerColours: fc.boolean(),
  });
  const tables = [1, 2, 3, 4].flatMap((seats) =>
    ['none', 'discard', 'under'].map((variant) => [seats, variant]),
  );

  it.each(tables)(
    'end, keep all 32 cards, hide what is hidden and replay alike, for %i (%s)',
    (seats, variant) =>
      fc.assert(
        fc.asyncProperty(options, fc.nat(), async (chosen, seed) => {
          const boxed = chosen.fewerColours && seats > 1 ? 8 * (4 - seats) : 0;
          const here = await playOut(ubongo, seats, { ...chosen, variant }, seed);
          for (const { play } of here.views.filter((view) => view.play)) {
            const { round, piles, won, discarded } = play;
            const inHand = (round.racers ?? round.drawn ?? []).filter(Boolean).length;
            const piled = piles.blue + piles.green + piles.red + piles.yellow;
            expect(boxed + piled + inHand + won.flat().length + discarded).toBe(32);
            const hidden = round.phase === 'racing' ? /placements|position/ : /board|pieces|position/;
            expect(JSON.stringify(round.phase === 'racing' ? play : { ...play, last: null })).not.toMatch(
              hidden,
            );
          }
        }),
        { seed: seats, numRuns: 5, endOnFailure: true },
      ),
  );
});

describe('random games of the big box', () => {
  const side = fc.constantFrom('easy', 'hard');
  const options = fc.record({
    side,
    handicap: fc.array(fc.option(side), { maxLength: 4 }),
    timer: fc.constantFrom('auto', 'none', 10, 300),
  });
  const BOX = {
    rows: { ruby: 12, sapphire: 12, emerald: 12, amber: 12, amethyst: 12, pearl: 12 },
    bag: { ruby: 10, sapphire: 19, emerald: 10, amber: 19 },
  };

  function census({ won, supply }) {
    const counts = { ...supply.bag };
    for (const [gem, count] of Object.entries(supply.aside ?? {})) counts[gem] += count;
    for (const gem of [won, supply.rows ?? []].flat(3)) counts[gem] = (counts[gem] ?? 0) + 1;
    return counts;
  }

  it.each([1, 2, 3, 4].flatMap((seats) => ['rows', 'bag'].map((gems) => [seats, gems])))(
    'end, account for every gem, hide what is hidden and replay alike, for %i (%s)',
    (seats, gems) =>
      fc.assert(
        fc.asyncProperty(options, fc.nat(), async (chosen, seed) => {
          const here = await playOut(ubongoBig, seats, { ...chosen, gems }, seed);
          for (const { play } of here.views.filter(({ play }) => play && play.round.phase !== 'laying')) {
            if (seats > 1) expect(census(play)).toEqual(BOX[gems]);
            if (play.round.phase === 'racing') expect(JSON.stringify(play)).not.toContain('placements');
          }
          const { played, won, solved } = here.play();
          if (seats > 1)
            expect([played, ...won.map(({ length }) => length)]).toEqual(Array(seats + 1).fill(9));
          else expect(here.view().standing.scores).toEqual(solved);
        }),
        { seed: seats, numRuns: 5, endOnFailure: true },
      ),
  );
});

it('hosts the three boxes alone, and gives every game an id of its own', () => {
  expect(ALL_GAMES.map(({ id }) => id)).toEqual([
    'ubongo',
    'dice',
    'ubongo-big',
    'ubongo-daily',
    'ubongo-climb',
    'ubongo-duplicate',
    'ubongo-big-duplicate',
  ]);
  expect(ALL_GAMES.filter(({ id }) => gameNamed(id))).toEqual([ubongo, dice, ubongoBig]);
});
