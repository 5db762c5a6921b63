import { useRef, useState } from 'preact/hooks';
import type { Refusal } from '../../../table/refusal.ts';
import { texts } from '../../language/texts.ts';
import { me } from '../../storage/people.ts';
import { wordRefusal } from '../../tables/shared/refusals.ts';
import { leaveServer } from '../upkeep/leave-server.ts';
import { withPassphrase } from '../with-passphrase.ts';

const t: Readonly<Record<string, string>> = texts('player', 'refusals');

export const wordFailure = (refusal: Refusal): string | null =>
  refusal.refused in t ? t[refusal.refused]! : wordRefusal(refusal);

interface Task {
  readonly isBusy: boolean;
  /** Why the last one failed, in words. */
  readonly failure: string | null;
  /** Does nothing while another is under way. */
  run(work: () => Promise<Refusal | null | void>): Promise<void>;
}

/** For what a tap asks of the server. */
export function useTask(): Task {
  const [state, setState] = useState<'busy' | Refusal | null>(null);
  const isRunning = useRef(false);
  return {
    isBusy: state === 'busy',
    failure: state === 'busy' || state === null ? null : wordFailure(state),
    async run(work) {
      if (isRunning.current) return;
      isRunning.current = true;
      setState('busy');
      const person = me.peek();
      const outcome = (await withPassphrase(work).finally(() => (isRunning.current = false))) ?? null;
      if (outcome?.refused === 'device-removed') await leaveServer(person, true);
      setState(outcome);
    },
  };
}
