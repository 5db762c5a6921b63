// Over HTTP/1.1 a browser makes six requests at a time, so a seventh small file costs a slow phone a whole round trip.
// Left alone, the bundler makes a file of every module that two pages share. Here a game's board is two files.
import type { Rolldown } from 'vite';
import { textChunkOf } from './texts.ts';

/** The files among these that cannot load without this module: each game's `ui.tsx`, by its id, and `game-pages`. */
function neededBy(id: string, context: Rolldown.ChunkingContext): string[] {
  const importers = new Set([id]);
  for (const module of importers) {
    for (const importer of context.getModuleInfo(module)?.importers ?? []) importers.add(importer);
  }
  return [...importers].flatMap((module) => {
    const found = /web[\\/](?:games[\\/]([\w-]+)[\\/]ui|app[\\/](game-pages))\.tsx$/.exec(module);
    return found?.[1] ?? found?.[2] ?? [];
  });
}

/** The game in whose folder a module lies, where another game builds on it. A third then has no need to load it. */
function lenderOf(id: string, context: Rolldown.ChunkingContext): string | null {
  const [game, names] = [/web[\\/]games[\\/]([\w-]+)[\\/]/.exec(id)?.[1], neededBy(id, context)];
  return game && names.length > 1 && names.includes(game) && !names.includes('game-pages') ? game : null;
}

const isShared = (names: string[]): boolean => names.length > 1 || names.includes('game-pages');

/** A module goes to the first group that names it. */
export const CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: 'index', tags: ['$initial'] },
  { name: textChunkOf },
  { name: (id, context) => (isShared(neededBy(id, context)) && !lenderOf(id, context) ? 'games' : null) },
  { name: (id, context) => lenderOf(id, context) ?? neededBy(id, context)[0] ?? null },
];
