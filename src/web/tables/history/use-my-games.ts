import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { today } from '../../browser/today.ts';
import { modeNamed } from '../../games/list.ts';
import { clearedTables } from './cleared-tables.ts';
import { callOf, type ListedGame } from './game-row.tsx';
import { useOnlineGames } from './online-games.ts';
import { listSaves } from '../local/saves.ts';

interface MyGames {
  /** Those that ask something of the player first, then the latest, or null until this device's are read. The server's join them when they come. */
  readonly games: ListedGame[] | null;
  readonly lacksOnline: boolean;
}

const version = signal(0);

export const listGamesAgain = (): void => void version.value++;

const inOrder = (a: ListedGame, b: ListedGame): number =>
  Number(callOf(b) !== null) - Number(callOf(a) !== null) || b.updatedAt - a.updatedAt;

export function useMyGames(): MyGames {
  const [local, setLocal] = useState<ListedGame[] | null>(null);
  const online = useOnlineGames(version.value);
  useEffect(() => {
    void listSaves().then((saves) => setLocal(saves.map((save) => ({ ...save, source: 'game' }))));
  }, [version.value]);
  const kept = (online ?? []).filter(({ code }) => !clearedTables.value.includes(code));
  const games = local && [...local, ...kept].sort(inOrder);
  return { games, lacksOnline: online === null };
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
