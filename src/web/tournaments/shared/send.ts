import { isRefusal, type Refusal } from '../../../table/refusal.ts';
import type { TournamentAction, TournamentRefusal } from '../../../tournament/action.ts';
import { toast } from '../../browser/toast.ts';
import { texts } from '../../language/texts.ts';
import { showRefusal } from '../../tables/shared/refusals.ts';
import type { Night } from './use-tournament.ts';

/** A table's words serve for these. */
type Worded = Exclude<TournamentRefusal, 'bad-options' | 'out-of-place' | 'unknown-game'> | 'storage-failed';

/** Its type makes the catalogue word every refusal that a games night can give. */
const t: Readonly<Record<Worded, string>> = texts('night', 'refusals');

export function showNightRefusal(refusal: Refusal): void {
  if (refusal.refused in t) toast(t[refusal.refused as Worded]);
  else showRefusal(refusal);
}

/** Sends an action, and words any refusal. True if it was taken. */
export async function send({ connection }: Night, action: TournamentAction): Promise<boolean> {
  const receipt = await connection.send(action);
  if (isRefusal(receipt)) showNightRefusal(receipt);
  return !isRefusal(receipt);
}
