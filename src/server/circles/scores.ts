import { gamesAgainst, withGame } from '../../progress/level/rivals.ts';
import type { Score } from '../../protocol/circle.ts';
import type { PlayerId } from '../../table/action.ts';
import type { StoredCircle, StoredMember } from '../store/circles/circle-reader.ts';
import type { Store } from '../store/store.ts';
import { finishesAt } from '../tables/summary.ts';

/** One member's online games against each of the others, the most played first. */
export async function readScores(store: Store, circle: StoredCircle, member: StoredMember): Promise<Score[]> {
  const players = new Map(circle.members.flatMap(({ player, ids }) => ids.map((id) => [id, player])));
  const scores = new Map<PlayerId, Score>();
  for (const game of await store.circleReader.gamesWithMembers(circle.id, member.ids)) {
    const seats = finishesAt(game).map((seat) => ({ ...seat, player: players.get(seat.owner) }));
    // A member's first seat is their own. Any other is that of a guest at their screen.
    const firsts = seats.filter((seat) => seats.find(({ player }) => player === seat.player) === seat);
    const own = firsts.find(({ player }) => player === member.player);
    for (const { player, ...other } of firsts) {
      if (own && player !== undefined && player !== member.player)
        scores.set(player, { player, ...withGame(scores.get(player), own, other) });
    }
  }
  return [...scores.values()].sort((a, b) => gamesAgainst(b) - gamesAgainst(a));
}
