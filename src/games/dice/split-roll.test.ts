import { expect, it } from 'vitest';
import { started } from '../../table/testing/test-table.ts';
import { dice } from './game.ts';
import { splitRoll } from './split-roll.ts';

/** One player on the room's dice. In each turn they keep these after the first roll and then stop, or stop at once. */
async function played(...keeps) {
  const here = await started(dice, ['ann'], { secret: 'room' });
  for (const keep of keeps) {
    await here.move(0, { type: 'roll', keep: [] });
    if (keep) await here.move(0, { type: 'roll', keep });
    await here.move(0, { type: 'stop' });
  }
  return here.views.flatMap(({ play }) => play ?? []);
}
const secondTurn = (states) => states.at(-1).sheet[0][1].points;

it('finds the roll at which most players parted ways, with how each way did', async () => {
  const room = await Promise.all([
    played([0], [1, 2]),
    played([0], [2, 1]),
    played([0], null),
    played([1], [3]),
    played(),
  ]);
  const split = splitRoll(room);
  const { faces } = room[0].find(({ turn }) => turn.round === 1 && turn.rolls === 1).turn;
  expect(split).toMatchObject({ round: 1, rolls: 1, faces });
  expect(split.keeps[0]).toEqual({ keep: [1, 2], players: 2, points: secondTurn(room[0]) });
  expect(split.keeps.slice(1)).toEqual(
    expect.arrayContaining([
      { keep: [0, 1, 2, 3, 4, 5, 6, 7, 8], players: 1, points: secondTurn(room[2]) },
      { keep: [3], players: 1, points: secondTurn(room[3]) },
    ]),
  );
});

it('finds none where everyone agreed', async () => {
  expect(splitRoll([await played([0], null), await played([0], null), []])).toBeNull();
});
