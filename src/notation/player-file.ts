// Everything of one player's, as a file. docs/players.md gives the format.
import * as v from 'valibot';
import { wording } from '../i18n/wording.ts';
import { factSchema } from '../progress/fact.ts';
import { RECORD_FORMAT } from '../table/record.ts';
import { between } from '../validation/schemas.ts';
import { InputError } from './input-error.ts';
import { parseJson } from './json.ts';
import { checkRecord } from './record.ts';
import { readText, type Input } from './text.ts';

const FORMAT = 'tablee-player';
const VERSION = 1;

/** More than a server keeps for one player. */
export const MAX_PLAYER_FILE_BYTES = 256 * 1024 * 1024;

const headerSchema = v.object({ format: v.string(), version: v.number() });

const contentSchema = v.object({
  facts: v.array(factSchema),
  /** The unfinished local games: each one's record, with its secret, and the player's seat. */
  games: v.array(v.object({ seat: between(0, 7), record: v.looseObject({ secret: v.string() }) })),
  /** By name, what the tools hold, each as `{"version": N, "value": …}`. */
  values: v.record(v.string(), v.object({ version: v.number(), value: v.unknown() })),
});
export type PlayerFile = v.InferOutput<typeof contentSchema>;

/** One fact or game on each line. */
export function makePlayerFile({ facts, games, values }: PlayerFile): string {
  const lines = (items: readonly object[]): string =>
    `[\n${items.map((item) => JSON.stringify(item)).join(',\n')}\n]`;
  const head = `"format":"${FORMAT}","version":${VERSION},\n"values":${JSON.stringify(values)}`;
  return `{${head},\n"games":${lines(games)},\n"facts":${lines(facts)}}\n`;
}

/** It is read whole, with every game checked, or not at all. */
export function parsePlayerFile(input: Input): PlayerFile {
  const data = parseJson(readText(input, MAX_PLAYER_FILE_BYTES));
  const header = v.is(headerSchema, data) ? data : null;
  if (header?.format === RECORD_FORMAT) throw new InputError(wording((t) => t.playerFile.savedGame));
  if (header?.format !== FORMAT) throw new InputError(wording((t) => t.playerFile.other));
  if (header.version > VERSION) throw new InputError(wording((t) => t.playerFile.newer));
  const content = v.safeParse(contentSchema, data, { abortEarly: true });
  if (!content.success) {
    const where = (v.getDotPath(content.issues[0]) ?? '').slice(0, 60);
    throw new InputError(wording((t) => t.playerFile.damaged({ where })));
  }
  for (const { record } of content.output.games) checkRecord(record);
  return content.output;
}
