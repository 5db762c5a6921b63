import { countSchema } from '../../../validation/schemas.ts';
import { me } from '../../storage/people.ts';
import { stored } from '../../storage/stored.ts';
import { hasResult } from '../past.ts';

/** Firefox asks the player each time. The others decide alone, and may change their minds. */
const ASKED_EVERY = 30 * 86_400_000;

const askedAt = stored('persistence-asked', countSchema, 0);

/** Once there is a result to lose, asks the browser not to erase this site's storage. Plain HTTP cannot ask. */
export async function askForPersistence(): Promise<void> {
  const isDue = (): boolean => Math.abs(Date.now() - askedAt.value) > ASKED_EVERY;
  if (!navigator.storage?.persist || !isDue() || !(await hasResult(me.peek())) || !isDue()) return;
  askedAt.value = Date.now();
  await navigator.storage.persist();
}
