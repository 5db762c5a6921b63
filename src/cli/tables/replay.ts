import { MAX_RECORD_BYTES, parseRecordFile } from '../../notation/record.ts';
import { viewAt } from '../../table/replay.ts';
import { readInput } from '../input.ts';
import { say } from '../language.ts';
import { printResult } from './result.ts';

export async function run(file: string, { json }: { json?: boolean }): Promise<void> {
  const replayed = parseRecordFile(await readInput(file, MAX_RECORD_BYTES));
  printResult(viewAt(replayed), json);
  if (json) return;
  const { game, secret, events } = replayed;
  console.log(
    say({
      en: `Events checked against the rules: ${events.length}.`,
      fr: `Événements conformes aux règles\u00a0: ${events.length}.`,
    }),
  );
  if (!game.verifiable) return;
  console.log(
    secret === undefined
      ? say({
          en: 'The rolls can be checked once the game is over and its secret is shown.',
          fr: 'Les lancers seront vérifiables à la fin de la partie, quand son secret sera révélé.',
        })
      : say({
          en: 'Every roll follows from the secret that the table committed to.',
          fr: 'Chaque lancer découle du secret sur lequel la table s’était engagée.',
        }),
  );
}
