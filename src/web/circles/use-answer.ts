import { useEffect, useState } from 'preact/hooks';
import { isPassing } from '../../protocol/refusals.ts';
import { isRefusal, type Refusal } from '../../table/refusal.ts';
import { noteRefusal, tokenOf } from '../player/token.ts';
import { lastSyncs } from '../player/upkeep/sync.ts';
import { me } from '../storage/people.ts';

/**
 * What the server answers the present person, and a function that asks again. It is also asked after each sync, which
 * follows a daily, a return to the page, and every half minute. An answer outlasts a failure that may pass, and a
 * new `version`, but not a new `key`.
 */
export function useAnswer<T extends object>(
  ask: (token: string) => Promise<T | Refusal>,
  key: string,
  version = 0,
): [answer: T | Refusal | undefined, askAgain: () => void] {
  const [held, setHeld] = useState<{ key: string; answer: T | Refusal } | null>(null);
  const [asked, setAsked] = useState(0);
  useEffect(() => {
    let isWanted = true;
    const holder = tokenOf();
    void ask(holder).then((answer) => {
      if (!isWanted) return;
      if (isRefusal(answer)) noteRefusal(holder, answer);
      setHeld((before) =>
        before?.key === key && isRefusal(answer) && isPassing(answer) ? before : { key, answer },
      );
    });
    return () => (isWanted = false);
  }, [key, version, asked, lastSyncs.value[me.value]]);
  return [held?.key === key ? held.answer : undefined, () => setAsked((count) => count + 1)];
}
