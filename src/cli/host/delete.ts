import { createInterface } from 'node:readline';
import { excerpt } from '../../notation/input-error.ts';
import { deleteEntry } from '../../server/host/delete.ts';
import { KINDS } from '../../server/host/entries.ts';
import { findAnyExactly, findExactly } from '../../server/host/find.ts';
import { CommandError } from '../command-error.ts';
import { oneOf } from '../flag-values.ts';
import { texts } from '../language.ts';
import { printJson } from '../terminal.ts';
import { withDatabase } from './database.ts';
import { describe } from './describe.ts';
import type { DeleteFlags } from './flags.ts';

const t = texts.delete;

/** Yes, in any of our languages. */
const YES = /^(y|yes|o|oui|j|ja)$/i;

/** Ctrl+C and Ctrl+D are a no. */
function confirm(): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  return new Promise((resolve) => {
    terminal.on('close', () => resolve(false));
    terminal.question(`${t.question} `, (answer) => {
      resolve(YES.test(answer.trim()));
      terminal.close();
    });
  });
}

export function run(word: string, id: string, flags: DeleteFlags): Promise<void> {
  const kind = oneOf('delete', KINDS)(word);
  return withDatabase(flags, async (store, database) => {
    const entry = await findExactly(store.db, kind, id);
    if (!entry) {
      const [other] = await findAnyExactly(store.db, id);
      const hint = other ? t.tryKind({ command: `tablee delete ${other.kind} ${other.id}` }) : t.tryFind;
      throw new CommandError(`${t.missing[kind]({ text: excerpt(id, 80), database })} ${hint}`);
    }
    const asks = process.stdin.isTTY && !flags.yes && !flags.dryRun;
    const what = `${describe(entry)}\n${t.effects[kind]}`;
    if (asks) console.error(what);
    else if (!flags.json) console.log(what);
    const isDeleted = !flags.dryRun && (!asks || (await confirm()));
    if (isDeleted) await deleteEntry(store, entry);
    if (flags.json) printJson({ ...entry, isDeleted });
    else console.log(isDeleted ? t.done : t.kept);
  });
}
