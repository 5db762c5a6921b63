import { find, MAX_FOUND } from '../../server/host/find.ts';
import { texts } from '../language.ts';
import type { DataFlags } from '../tables/flags.ts';
import { printJson } from '../terminal.ts';
import { withDatabase } from './database.ts';
import { describe } from './describe.ts';

const t = texts.find;

export function run(text: string, flags: DataFlags): Promise<void> {
  return withDatabase(flags, async ({ db }, database) => {
    const { found, hasMore } = await find(db, text);
    if (flags.json) return printJson({ found, hasMore });
    console.log(found.length > 0 ? found.map(describe).join('\n') : t.nothing({ database }));
    if (hasMore) console.log(t.more({ max: MAX_FOUND }));
  });
}
