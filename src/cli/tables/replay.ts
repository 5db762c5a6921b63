import { MAX_RECORD_BYTES, parseRecordFile } from '../../notation/record.ts';
import { countCarriedOver } from '../../table/carry-on.ts';
import { viewAt } from '../../table/replay.ts';
import { readInput } from '../input.ts';
import { texts } from '../language.ts';
import { printResult } from './result.ts';

export async function run(file: string, { json }: { json?: boolean }): Promise<void> {
  const replayed = parseRecordFile(await readInput(file, MAX_RECORD_BYTES));
  printResult(viewAt(replayed), json);
  if (json) return;
  const { game, secret, events } = replayed;
  console.log(texts.replay.checked({ events: events.length }));
  if (!game.verifiable) return;
  const event = countCarriedOver(events);
  if (secret === undefined) console.log(texts.replay.secretHidden);
  else console.log(event > 0 ? texts.replay.carriedOn({ event: String(event) }) : texts.replay.fair);
}
