import * as v from 'valibot';
import { isRefusal } from '../../../table/refusal.ts';
import { MAX_ROUNDS } from '../../../tournament/limits.ts';
import { inFull, pauseSchema, plannedRoundSchema } from '../../../tournament/programme.ts';
import { useDraft } from '../../storage/draft.ts';
import type { RoundPlan } from '../shared/phrases.ts';
import { READY_PROGRAMMES } from './ready-programmes.ts';

interface Plan {
  readonly rounds: readonly RoundPlan[];
  readonly pause: number | null;
  /** The organiser plays too. */
  readonly plays: boolean;
}

const roundSchema = v.pipe(
  plannedRoundSchema,
  v.transform(inFull),
  v.check((round) => !isRefusal(round)),
  v.transform((round) => round as RoundPlan),
);

const planSchema: v.GenericSchema<unknown, Plan> = v.object({
  rounds: v.pipe(v.array(roundSchema), v.minLength(1), v.maxLength(MAX_ROUNDS)),
  pause: pauseSchema,
  plays: v.boolean(),
});

/** What the organiser is setting up. It is kept, so that next week's evening starts from this one's. */
export const usePlan = (): [Plan, (plan: Plan) => void] =>
  useDraft('night.plan', '', planSchema, () => ({
    rounds: READY_PROGRAMMES.family,
    pause: null,
    plays: true,
  }));
