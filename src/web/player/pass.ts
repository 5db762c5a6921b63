// What this device has got for the site's passphrase. Everyone on the device shares it.
import { effect, signal } from '@preact/signals';
import * as v from 'valibot';
import { serverInfo } from '../../client/http.ts';
import { setPass } from '../../client/passes.ts';
import { isRefusal } from '../../table/refusal.ts';
import { BASE, HAS_SERVER } from '../browser/route.ts';
import { stored } from '../storage/stored.ts';

/** By site, since two sites in folders of one host share their storage. */
const passes = stored('passes', v.record(v.string(), v.pipe(v.string(), v.regex(/^[\w-]+$/))), {});

/** Whether the site wants a passphrase that this device has not given. Null until the server has said. */
export const isLocked = signal<boolean | null>(null);

effect(() => {
  setPass(BASE, passes.value[BASE] ?? null);
  // Another tab has given the passphrase.
  if (isLocked.peek()) isLocked.value = null;
});

export function keepPass(pass: string | null): void {
  if (pass !== null) passes.value = { ...passes.value, [BASE]: pass };
  isLocked.value = false;
}

let checking: Promise<void> | null = null;

async function askServer(): Promise<void> {
  const shown = passes.value[BASE];
  const info = await serverInfo(BASE);
  if (!isRefusal(info) && passes.value[BASE] === shown) isLocked.value = info.isLocked === true;
}

/** For what the page does unasked, which it leaves out at a locked site. Once let in, it asks no more. */
export async function checkLock(): Promise<boolean> {
  if (isLocked.peek() !== false && HAS_SERVER && navigator.onLine)
    await (checking ??= askServer().finally(() => (checking = null)));
  return isLocked.peek() === true;
}

/** Whether this answer says that the passphrase is needed, which is then noted. */
export function noteLock(answer: object | null | void): boolean {
  const isNeeded = !!answer && 'refused' in answer && answer.refused === 'passphrase-needed';
  if (isNeeded) isLocked.value = true;
  return isNeeded;
}
