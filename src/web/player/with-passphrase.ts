import { route } from '../browser/route.ts';
import { fetchNeededTexts } from '../language/texts.ts';
import { noteLock } from './pass.ts';

let asking: Promise<boolean> | null = null;

async function ask(waiver?: AbortSignal): Promise<boolean> {
  const here = route.peek();
  const { showPassphraseDialog } = await import('./passphrase-dialog.tsx');
  await fetchNeededTexts();
  return route.peek() === here && showPassphraseDialog(waiver);
}

/** False if the person gives up. Whatever asks meanwhile waits for the same dialog. */
export function askPassphrase(waiver?: AbortSignal): Promise<boolean> {
  return (asking ??= ask(waiver)
    .catch((error: unknown) => (console.warn(error), false))
    .finally(() => (asking = null)));
}

/**
 * For what a person has asked for. Where the site wants its passphrase, this asks for it and does `work` again.
 * Abort `waiver` once `work` needs none any more: the dialog then closes, and `work` is done again at once.
 */
export async function withPassphrase<Answer extends object | null | void>(
  work: () => Promise<Answer>,
  waiver?: AbortSignal,
): Promise<Answer> {
  const here = route.peek();
  const answer = await work();
  return noteLock(answer) && route.peek() === here && (await askPassphrase(waiver)) ? work() : answer;
}
