import { gameOrModeNamed } from '../games/list.ts';
import type { Action } from '../table/action.ts';
import type { Connection } from '../table/connection.ts';
import type { Chance, Millis } from '../table/game.ts';
import { seededRandom } from '../table/random.ts';
import { isRefusal, refuse, type Refusal } from '../table/refusal.ts';
import type { TableView } from '../table/view.ts';
import { randomHex } from '../protocol/player.ts';

const AFTER_REFUSAL: Millis = 100;
const STARTED = ['already-started', 'game-over'];
const NO_SEAT = [...STARTED, 'removed', 'table-full', 'too-many-changes', 'too-many-moves'];

export const sleep = (time: Millis): Promise<void> => new Promise((resolve) => setTimeout(resolve, time));

export function nextNews(connection: { subscribe(listener: () => void): () => void }): Promise<void> {
  return new Promise((resolve) => {
    const stop = connection.subscribe(() => (stop(), resolve()));
  });
}

function nextAction(view: TableView, seat: number, name: string, chance: Chance): Action | null {
  const own = view.seats[seat];
  if (!own || (view.phase === 'lobby' && !own.ready)) return { type: 'sit', name, entropy: randomHex(16) };
  if (view.phase === 'lobby') {
    // Nobody else may start a table that has a bot for its host.
    const mustStart = view.host === own.owner && view.settings.startAt === null && view.seats.length > 1;
    return mustStart ? { type: 'start' } : null;
  }
  const game = gameOrModeNamed(view.game)!;
  if (view.phase === 'over' || view.clock.paused || own.resigned) return null;
  if (game.botTime(view.play, seat, 1, chance) === null) return null;
  return { type: 'move', seat, move: game.botMove(view.play, seat, 1, chance) };
}

/** Takes a seat and plays the quick bot's moves, `pace` apart. Gives the last view, or why it could not play. */
export async function playOut(
  connection: Connection,
  name: string,
  pace: Millis,
): Promise<TableView | Refusal> {
  const chance: Chance = (label) => seededRandom(`${connection.player}:${label}`);
  const seatNow = (): number =>
    connection.view?.seats.findIndex(({ owner }) => owner === connection.player) ?? -1;
  /** The number of the last view in which it had a seat. A restored backup may go back before it sat. */
  let seatedAt = Infinity;
  let hasPaused = false;
  for (;;) {
    const { view, status } = connection;
    if (isRefusal(status)) return status;
    if (view && !gameOrModeNamed(view.game)) return refuse('unknown-game');
    const seat = seatNow();
    if (seat >= 0 && view?.phase === 'over') return view;
    if (view && seat < 0 && view.n > seatedAt) return refuse('not-seated');
    seatedAt = view && seat >= 0 ? view.n : Infinity;
    const action = view && nextAction(view, seat, name, chance);
    if (!action) {
      await nextNews(connection);
    } else if (action.type === 'move' && pace > 0 && !hasPaused) {
      // The move is chosen again afterwards, since the table may have moved on.
      await sleep(pace);
      hasPaused = true;
    } else {
      hasPaused = false;
      const receipt = await connection.send(action);
      if (!isRefusal(receipt)) continue;
      // An earlier `sit` may have been stored and never answered, which only an up-to-date view can tell.
      const isViewBehind = STARTED.includes(receipt.refused) && connection.view?.phase === 'lobby';
      if (action.type === 'sit' && NO_SEAT.includes(receipt.refused) && !isViewBehind && seatNow() < 0)
        return receipt;
      await sleep(AFTER_REFUSAL);
    }
  }
}
