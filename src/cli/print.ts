import { writeFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { loadCatalogue } from '../i18n/load.ts';
import { excerpt } from '../notation/input-error.ts';
import { BOX_SIZES, type BoxSize, CELL, type Paper } from '../print/paper.ts';
import { command } from './command.ts';
import { decimalNumber, oneOf } from './flag-values.ts';
import { fileError } from './input.ts';
import { language, texts } from './language.ts';
import { newSeed, SEED_FLAG } from './seed.ts';

interface Flags {
  readonly out: string;
  readonly box?: BoxSize;
  readonly seed?: string;
  readonly paper?: Paper;
  readonly cell?: number;
}

async function run({ out, box, seed = newSeed(), paper, cell }: Flags): Promise<void> {
  const { printBox } = await import('../print/box.ts');
  const pdf = await printBox({
    box,
    seed,
    paper,
    cell,
    language,
    texts: await loadCatalogue(language, 'print'),
  });
  if (out === '-') return void process.stdout.write(pdf);
  await writeFile(out, pdf).catch((error: unknown) => Promise.reject(fileError(out, error)));
  const done = box === 'big' ? texts.print.doneBig : texts.print.done;
  console.log(done({ file: excerpt(out, 200), seed: excerpt(seed, 60) }));
}

export function declarePrintCommand(program: Command): void {
  command(program, 'print', texts.print.summary, 'print --seed picnic --paper a4 --out box.pdf')
    .requiredOption('--out <file>', texts.print.flags.out)
    .option('--box <small|big>', texts.print.flags.box, oneOf('--box', BOX_SIZES))
    .option(...SEED_FLAG)
    .option('--paper <a4|letter>', texts.print.flags.paper, oneOf('--paper', ['a4', 'letter']))
    .option('--cell <mm>', texts.print.flags.cell(CELL), decimalNumber('--cell', CELL.least, CELL.most))
    .action(run);
}
