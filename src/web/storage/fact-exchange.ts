import { isSendable, type Fact } from '../../progress/fact.ts';
import type { SyncAnswer, SyncRequest } from '../../protocol/me.ts';
import { isRefusal, refuse, type Refusal } from '../../table/refusal.ts';
import { nextRequest, storeAnswer } from './fact-database.ts';
import type { PersonId } from './people.ts';

/** Past either limit, a device still hears from the others. A player with no room left can still make some. */
const STILL_SENT: Readonly<Record<string, ((fact: Fact) => boolean) | null>> = {
  'player-full': (fact) => fact.value === null && isSendable(fact),
  'too-many-facts': null,
};

/**
 * Asks until this device and the server hold the same facts, and then gives null. It may be cut off anywhere, and may
 * run in two tabs at once. `onNews` is told of the facts that have come.
 */
export async function exchangeFacts(
  person: PersonId,
  send: (request: SyncRequest) => Promise<SyncAnswer | Refusal>,
  onNews: (facts: readonly Fact[]) => void,
): Promise<Refusal | null> {
  let last: SyncAnswer | null = null;
  let limit: Refusal | null = null;
  for (;;) {
    const request = await nextRequest(
      person,
      last?.hasMore ? null : limit ? (STILL_SENT[limit.refused] ?? null) : isSendable,
    );
    if (!request) return refuse('unwritable');
    if (last && !last.hasMore && request.facts.length === 0 && request.cursor !== null) return limit;
    const answer = await send(request);
    if (isRefusal(answer)) {
      if (!(answer.refused in STILL_SENT) || limit) return answer;
      [limit, last] = [answer, null];
      continue;
    }
    const news = await storeAnswer(person, request, answer);
    if (!news) return refuse('unwritable');
    onNews(news);
    last = answer;
  }
}
