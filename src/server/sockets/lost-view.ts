import type { Known } from '../../protocol/messages.ts';
import type { Stamp } from '../../table/event.ts';
import type { Millis } from '../../table/game.ts';

/**
 * Whether a client has seen an event that the log no longer has, as after a restored backup. A server whose `copy` is
 * only behind the others' cannot tell from that copy, so it reads the event from the store.
 */
export async function isViewLost(
  { n, changedAt, placeN = 0 }: Known,
  copy: { readonly n: number; readonly changedAt: Millis },
  readEvent: (n: number) => Promise<string | undefined>,
): Promise<boolean> {
  if (placeN > copy.n && (await readEvent(placeN)) === undefined) return true;
  if (changedAt === undefined) return false;
  if (n === copy.n) return changedAt !== copy.changedAt;
  const event = await readEvent(n);
  return event === undefined || (JSON.parse(event) as Stamp).at !== changedAt;
}
