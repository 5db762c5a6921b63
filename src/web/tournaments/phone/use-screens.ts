import { roundRules } from '../../../games/rounds.ts';
import type { RoundView } from '../../../tournament/view.ts';
import { loadTableUi } from '../../games/list.ts';
import type { TableUi } from '../../tables/shared/game-ui.ts';
import { useLoaded } from '../../ui/loading.tsx';

/** Fetches the screens and texts of a round that is to come. If that fails, the round's start tries again. */
export function useScreensOf(round: RoundView | undefined): TableUi | undefined {
  const game = round && roundRules(round)!.game.id;
  return useLoaded(async () => (game ? loadTableUi(game).catch(() => undefined) : undefined), game);
}
