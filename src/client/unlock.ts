import type { PassphraseRefusal, Unlocked } from '../protocol/passphrase.ts';
import type { HttpRefusal } from '../protocol/refusals.ts';
import { isRefusal } from '../table/refusal.ts';
import { setPass } from './passes.ts';
import { request } from './request.ts';

/** Gives a site its passphrase. This program's later calls to that server are then let in. It never rejects. */
export async function unlock(
  server: string,
  passphrase: string,
): Promise<Unlocked | HttpRefusal | PassphraseRefusal> {
  const answer = await request<Unlocked | HttpRefusal | PassphraseRefusal>(server, 'passphrase', {
    body: { passphrase },
  });
  if (!isRefusal(answer)) setPass(server, answer.pass);
  return answer;
}
