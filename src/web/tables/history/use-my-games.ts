import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { FINISHED } from '../../../progress/finished-game.ts';
import { CLEARED } from '../../../progress/settings.ts';
import { today } from '../../browser/today.ts';
import { modeNamed } from '../../games/list.ts';
import { factsOf } from '../../storage/facts.ts';
import { me } from '../../storage/people.ts';
import { callOf, type ListedGame } from './game-row.tsx';
import { onlineTables, useOnlineGames } from './online-games.ts';
import { keepOnlineResult } from './online-results.ts';
import { listSaves, peopleOf, savesChanged, type Save } from '../local/saves.ts';

interface MyGames {
  /** Those that ask something of the player first, then the latest, or null until this device's are read. The server's join them when they come. */
  readonly games: ListedGame[] | null;
  readonly lacksOnline: boolean;
}

const version = signal(0);

/** Asks the server again. */
export const listGamesAgain = (): void => void version.value++;

const inOrder = (a: ListedGame, b: ListedGame): number =>
  Number(callOf(b) !== null) - Number(callOf(a) !== null) || b.updatedAt - a.updatedAt;

/** `local` is given the present person's saves, and gives their games on this device, or null if it cannot yet. */
function useGames(local: (saves: Save[]) => Omit<ListedGame, 'source'>[] | null): MyGames {
  const [saves, setSaves] = useState<Save[] | null>(null);
  const online = useOnlineGames(version.value);
  useEffect(() => void listSaves().then(setSaves), [savesChanged.value]);
  const tables = onlineTables.value;
  useEffect(() => {
    for (const { code, phase, mine } of tables ?? [])
      if (phase === 'over' && mine.length > 0) keepOnlineResult(code, mine[0]!);
  }, [tables]);
  const cleared = factsOf(CLEARED);
  const here = saves && local(saves.filter((save) => peopleOf(save).includes(me.value)));
  const kept = (online ?? []).filter(({ code }) => cleared?.has(code) === false);
  const games = here && [...here.map((game): ListedGame => ({ ...game, source: 'game' })), ...kept];
  return { games: games && games.sort(inOrder), lacksOnline: online === null };
}

/** Every unfinished game, with only the last few that are finished. It costs the same after years of play. */
export const useRecentGames = (): MyGames => useGames((saves) => saves);

export function useMyGames(): MyGames {
  const finished = factsOf(FINISHED);
  return useGames((saves) => {
    if (!finished) return null;
    const byCode = new Map<string, Omit<ListedGame, 'source'>>();
    // Of two games with one code, the later begun goes by its id.
    for (const [id, line] of [...finished].sort(([a], [b]) => (a < b ? -1 : 1))) {
      const [short] = id.split('.') as [string];
      const code = byCode.has(short) ? id : short;
      byCode.set(code, { ...line, code });
    }
    for (const save of saves) if (!save.isArchived) byCode.set(save.code, save);
    return [...byCode.values()];
  });
}

export const isOver = (game: ListedGame): boolean => game.winners.length > 0 || game.hasResigned === true;

/** The unfinished games, and those that have just ended. Of a mode's, only today's and the one that was played last. */
export function toCarryOn(games: readonly ListedGame[]): ListedGame[] {
  return games.filter((listed) => {
    const mode = modeNamed(listed.game);
    const isLatest = games.find(({ game }) => game === listed.game) === listed;
    if (listed.hasJustEnded) return true;
    return !isOver(listed) && (!mode || isLatest || mode.dayOf?.(listed.code) === today());
  });
}
