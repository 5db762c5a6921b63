import type { PassphraseRefusal } from '../../../protocol/passphrase.ts';
import type { CircleRefusal, OnlineRefusal, PlayerRefusal, PushRefusal } from '../../../protocol/refusals.ts';
import type { TableRefusal } from '../../../table/action.ts';
import type { Refusal } from '../../../table/refusal.ts';
import type { TableUi } from './game-ui.ts';
import { toast } from '../../browser/toast.ts';
import { texts } from '../../language/texts.ts';

/** The screen already shows why: the move crossed another, or was made twice. */
const SELF_EVIDENT = ['already-started', 'out-of-place', 'paused', 'stale'] as const;

type Worded = Exclude<
  TableRefusal | OnlineRefusal | PlayerRefusal | PushRefusal | CircleRefusal | PassphraseRefusal['refused'],
  (typeof SELF_EVIDENT)[number]
>;

/** Its type makes the catalogue word every refusal that a table or a server can give. */
const t: Readonly<Record<Worded | 'unknown', string>> = texts('tables', 'refusals');

/** Null where the refusal needs no words. */
export function wordRefusal({ refused }: Refusal, ui?: TableUi): string | null {
  const own = ui?.wordRefusal(refused);
  if (own !== undefined) return own;
  if (SELF_EVIDENT.some((code) => code === refused)) return null;
  return refused in t ? t[refused as Worded] : t.unknown;
}

export function showRefusal(refusal: Refusal, ui?: TableUi): void {
  const text = wordRefusal(refusal, ui);
  if (text !== null) toast(text);
}
