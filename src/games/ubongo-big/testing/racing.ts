import { started } from '../../../table/testing/test-table.ts';
import { solutionOf } from '../../ubongo/card.ts';
import { ubongoBig } from '../game.ts';

export async function until(here, phase) {
  while (here.play().round.phase !== phase) await here.next();
}

/** A table whose first race has begun. In the rows, `pawns` says where each starts. */
export async function racing(players, options = {}, { pawns = [0, 0, 0, 0], ...how } = {}) {
  const here = await started(ubongoBig, players, { options, ...how });
  if (here.play().supply?.rule === 'rows') {
    await until(here, 'placing');
    for (const seat of players.keys()) await here.move(seat, { type: 'pawn', row: pawns[seat] });
  }
  await until(here, 'racing');
  return here;
}

export async function solve(here, seat, lag = 0) {
  const { puzzle, held } = here.play().round.racers[seat];
  for (const piece of puzzle.pieces)
    if (!held.includes(piece)) await here.move(seat, { type: 'take', piece });
  return here.move(seat, { type: 'claim', placements: solutionOf(puzzle) }, lag);
}

/** These seats finish a second apart, and the others give up. */
export async function finishIn(here, order) {
  for (const seat of order) {
    await here.wait(1000);
    await solve(here, seat);
  }
  for (const seat of here.play().won.keys())
    if (!order.includes(seat)) await here.move(seat, { type: 'give-up' });
}
