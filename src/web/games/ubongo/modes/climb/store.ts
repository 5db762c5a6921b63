import * as v from 'valibot';
import { progressOf, type ClimbOptions } from '../../../../../games/ubongo/climb/game.ts';
import { spentOn, type TrialTypes } from '../../../../../games/ubongo/time-trial.ts';
import type { TableView } from '../../../../../table/view.ts';
import { countSchema, wordSchema } from '../../../../../validation/schemas.ts';
import { stored } from '../../../../storage/stored.ts';
import { bests, improve } from '../../bests/bests.ts';

const schema = v.object({
  seed: wordSchema(1, 26),
  solved: countSchema,
  failed: countSchema,
  spent: countSchema,
});

/** The climb that was played last. Where it has no table, resuming it starts one from these counts. */
export const latestClimb = stored('ubongo.climb', v.nullable(schema), null);

/** Copies a table's progress to the latest climb and the bests. An older climb, or a file's, counts only once resumed. */
export function saveClimb({ play, phase, clock }: TableView<TrialTypes<ClimbOptions>>): void {
  const progress = progressOf(play!);
  if ((phase !== 'playing' || clock.paused) && latestClimb.value?.seed !== progress.seed) return;
  if (progress.solved > bests.value.climb) improve({ climb: progress.solved });
  latestClimb.value = { ...progress, spent: spentOn(play!, clock.floor) };
}
