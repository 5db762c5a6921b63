// Derives the chances of a turn's outcomes with the default dice again, in seconds: `npx tsx scripts/steady-table.ts`.
import { Coach } from '../src/games/dice/coach/coach.ts';
import { steadyChances } from '../src/games/dice/coach/duel-estimator.ts';
import { nameOf } from '../src/games/dice/coach/stored-duels.ts';
import { DEFAULT_DICE } from '../src/games/dice/face.ts';
import { isRefusal } from '../src/table/refusal.ts';
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';

const rules = (['fr', 'en'] as const).flatMap((preset) =>
  [false, true].map((lenientNine) => ({ preset, lenientNine })),
);
const table = rules.map((scoring) => {
  const coach = Coach.load(DEFAULT_DICE, scoring);
  if (isRefusal(coach)) throw new Error(coach.refused);
  return [nameOf(scoring), steadyChances(coach)];
});

const file = new URL('../src/games/dice/coach/steady-table.ts', import.meta.url);
const source = `// Made by scripts/steady-table.ts. The chance of each outcome of a turn that is played for points.
export const STEADY_TABLE: Readonly<Record<string, readonly number[]>> = ${JSON.stringify(Object.fromEntries(table))};`;
writeFileSync(file, await format(source, { ...(await resolveConfig(file)), parser: 'typescript' }));
