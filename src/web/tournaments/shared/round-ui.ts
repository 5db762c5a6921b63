import { loadUi } from '../../games/list.ts';
import type { RoundUi } from '../../tables/shared/game-ui.ts';
import { useLoaded } from '../../ui/loading.tsx';
import type { RoundPlan } from './phrases.ts';

/** How a round's game words its options, its marks and its handicaps. Undefined until that has been fetched. */
export function useRoundUi({ game, format }: Omit<RoundPlan, 'options'>): RoundUi | undefined {
  return useLoaded(async () => (await (await loadUi(game)).rounds()).rounds, game)?.[format];
}

/** A round's options in a few words. It is empty until the game's words have been fetched. */
export const useRoundOptions = (round: RoundPlan): string => useRoundUi(round)?.describe(round.options) ?? '';
