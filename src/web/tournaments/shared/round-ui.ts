import { BOXES, loadUi } from '../../games/list.ts';
import type { RoundUi } from '../../tables/shared/game-ui.ts';
import { useLoaded } from '../../ui/loading.tsx';
import type { RoundPlan } from './phrases.ts';

type Kind = Omit<RoundPlan, 'options'>;

const loadRounds = async (game: string) => (await (await loadUi(game)).rounds()).rounds;

/** How a round's game words its options, its marks and its handicaps. Undefined until that has been fetched. */
export function useRoundUi({ game, format }: Kind): RoundUi | undefined {
  return useLoaded(() => loadRounds(game), game)?.[format];
}

async function loadAll(games: readonly string[]): Promise<(round: Kind) => RoundUi> {
  const all = new Map<string, Awaited<ReturnType<typeof loadRounds>>>();
  await Promise.all(games.map(async (id) => all.set(id, await loadRounds(id))));
  return ({ game, format }) => all.get(game)![format];
}

/** The same for any round of these games, which are by default all of them. */
export const useRoundUis = (
  games: readonly string[] = BOXES.map(({ id }) => id),
): ((round: Kind) => RoundUi) | undefined => useLoaded(() => loadAll(games), games.join());

/** A round's options in a few words. It is empty until the game's words have been fetched. */
export const useRoundOptions = (round: RoundPlan): string => useRoundUi(round)?.describe(round.options) ?? '';
