import { useEffect, useState } from 'preact/hooks';
import type { Listed } from './game-row.tsx';
import { listSaves } from './saves.ts';

/** This device's games, the latest first, or null until they are read. A new `version` reads them again. */
export function useMyGames(version = 0): Listed[] | null {
  const [local, setLocal] = useState<Listed[] | null>(null);
  useEffect(() => {
    void listSaves().then((saves) => setLocal(saves.map((save) => ({ ...save, place: 'game' }))));
  }, [version]);
  return local;
}

export const isOver = (game: Listed): boolean => game.winners.length > 0;
