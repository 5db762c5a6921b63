import { useEffect, useState } from 'preact/hooks';
import { myTables } from '../../../client/http.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { token } from '../online/token.ts';
import { BASE, HAS_SERVER } from '../../browser/route.ts';
import type { ListedGame } from './game-row.tsx';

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

/** Null where the server cannot be reached. */
export function useOnlineGames(version: number): ListedGame[] | null {
  const [games, setGames] = useState<ListedGame[] | null>([]);
  useEffect(() => void onlineGames().then(setGames), [version]);
  return games;
}
