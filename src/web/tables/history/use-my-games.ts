import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { myTables } from '../../../client/http.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { token } from '../online/token.ts';
import { BASE, HAS_SERVER } from '../../browser/route.ts';
import { today } from '../../browser/today.ts';
import { modeNamed } from '../../games/list.ts';
import { clearedTables } from './cleared-tables.ts';
import type { ListedGame } from './game-row.tsx';
import { listSaves } from '../local/saves.ts';

interface MyGames {
  /** The latest first, or null until this device's are read. The server's join them when they come. */
  readonly games: ListedGame[] | null;
  readonly lacksOnline: boolean;
}

async function onlineGames(): Promise<ListedGame[] | null> {
  if (!HAS_SERVER || token.value === null) return [];
  const tables = navigator.onLine ? await myTables(BASE, token.value) : null;
  if (!tables || isRefusal(tables)) return null;
  return tables.map((table) => ({
    ...table,
    source: 't',
    isMyTurn: table.turn.some((seat) => table.mine.includes(seat)),
    isLobby: table.phase === 'lobby',
    hasResigned: table.resigned?.some((seat) => table.mine.includes(seat)),
  }));
}

const version = signal(0);

export const listGamesAgain = (): void => void version.value++;

export function useMyGames(): MyGames {
  const [local, setLocal] = useState<ListedGame[] | null>(null);
  const [online, setOnline] = useState<ListedGame[] | null>([]);
  useEffect(() => {
    void listSaves().then((saves) => setLocal(saves.map((save) => ({ ...save, source: 'game' }))));
    void onlineGames().then(setOnline);
  }, [version.value]);
  const kept = (online ?? []).filter(({ code }) => !clearedTables.value.includes(code));
  const games = local && [...local, ...kept].sort((a, b) => b.updatedAt - a.updatedAt);
  return { games, lacksOnline: online === null };
}

export const isOver = (game: ListedGame): boolean => game.winners.length > 0 || game.hasResigned === true;

/** The unfinished games. Of a mode's, only today's and the one that was played last. */
export function toCarryOn(games: readonly ListedGame[]): ListedGame[] {
  return games.filter((listed) => {
    const mode = modeNamed(listed.game);
    const isLatest = games.find(({ game }) => game === listed.game) === listed;
    return !isOver(listed) && (!mode || isLatest || mode.dayOf?.(listed.code) === today());
  });
}
