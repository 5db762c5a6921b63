import { leadOver } from '../../../table/game.ts';
import { seededRandom, shuffled } from '../../../table/random.ts';
import { meritOfGems } from '../gems.ts';
import { chooseRow } from '../row-plans.ts';
import { layRows, takeFromRow } from '../rows.ts';

/**
 * Nine rounds among bots of these levels who solve equally fast: each finishes nine boards in ten, in a random order.
 * Gives each seat's share of the win.
 */
function playRows(levels, seed) {
  const race = seededRandom(`race ${seed}`);
  let supply = { rule: 'rows', rows: layRows(race), pawns: levels.map(() => null) };
  const gems = levels.map(() => []);
  const choose = (seat, turn) =>
    chooseRow(
      { supply, gems, seat, ...turn },
      levels[seat],
      seededRandom(`${seed} ${seat} ${turn.roundsLeft}`),
    );
  for (const seat of levels.keys())
    supply = {
      ...supply,
      pawns: supply.pawns.with(seat, choose(seat, { place: null, later: [], roundsLeft: 9 })),
    };
  for (let roundsLeft = 8; roundsLeft >= 0; roundsLeft--) {
    const order = shuffled([...levels.keys()], race).filter(() => race.below(10) > 0);
    for (const [place, seat] of order.entries()) {
      const taken = takeFromRow(
        supply,
        seat,
        choose(seat, { place, later: order.slice(place + 1), roundsLeft }),
      );
      supply = taken.supply;
      gems[seat].push(...taken.gems);
    }
  }
  const merits = gems.map((own) => meritOfGems(own, 'rows'));
  const wins = merits.map((own) => merits.every((other) => leadOver(own, other) >= 0));
  return wins.map((isWin) => Number(isWin) / wins.filter(Boolean).length);
}

/** How often one bot of a level wins among others of the rivals' level. It takes every seat in turn. */
export function winShare(level, rivals, seats, games) {
  let wins = 0;
  for (let game = 0; game < games; game++)
    wins += playRows(
      Array(seats)
        .fill(rivals)
        .with(game % seats, level),
      game,
    )[game % seats];
  return wins / games;
}
