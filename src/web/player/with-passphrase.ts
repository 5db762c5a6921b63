import { route } from '../browser/route.ts';
import { fetchNeededTexts } from '../language/texts.ts';
import { noteLock } from './pass.ts';

let asking: Promise<boolean> | null = null;

async function ask(): Promise<boolean> {
  const here = route.peek();
  const { showPassphraseDialog } = await import('./passphrase-dialog.tsx');
  await fetchNeededTexts();
  return route.peek() === here && showPassphraseDialog();
}

/** False if the person gives up. Whatever asks meanwhile waits for the same dialog. */
export function askPassphrase(): Promise<boolean> {
  return (asking ??= ask()
    .catch((error: unknown) => (console.warn(error), false))
    .finally(() => (asking = null)));
}

/** For what a person has asked for. Where the site wants its passphrase, this asks for it and does `work` again. */
export async function withPassphrase<Answer extends object | null | void>(
  work: () => Promise<Answer>,
): Promise<Answer> {
  const here = route.peek();
  const answer = await work();
  return noteLock(answer) && route.peek() === here && (await askPassphrase()) ? work() : answer;
}
