import { useEffect, useState } from 'preact/hooks';
import { fetchMe } from '../../../client/me.ts';
import type { Me } from '../../../protocol/me.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { BASE, HAS_SERVER } from '../../browser/route.ts';
import { me } from '../../storage/people.ts';
import { token } from '../token.ts';
import { lastSyncs } from '../upkeep/sync.ts';

/** What the server has of the present person, asked again after each sync, and a function that asks now. */
export function useAccount(): [account: Me | null, ask: () => void] {
  const [answer, setAnswer] = useState<{ asker: string; account: Me } | null>(null);
  const [asked, setAsked] = useState(0);
  const asker = HAS_SERVER ? token.value : null;
  useEffect(() => {
    let isWanted = true;
    if (asker !== null)
      void fetchMe(BASE, asker).then(
        (account) => isWanted && !isRefusal(account) && setAnswer({ asker, account }),
      );
    return () => (isWanted = false);
  }, [asker, asked, lastSyncs.value[me.value]]);
  return [answer?.asker === asker ? answer.account : null, () => setAsked((count) => count + 1)];
}
