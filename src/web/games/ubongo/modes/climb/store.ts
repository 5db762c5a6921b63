import * as v from 'valibot';
import { progressOf, type ClimbOptions } from '../../../../../games/ubongo/climb/game.ts';
import { spentOn, type TrialTypes } from '../../../../../games/ubongo/time-trial.ts';
import { CLIMBS } from '../../../../../progress/bests.ts';
import type { TableView } from '../../../../../table/view.ts';
import { countSchema, wordSchema } from '../../../../../validation/schemas.ts';
import { note } from '../../../../storage/facts.ts';
import { personal } from '../../../../storage/people.ts';
import { codeOfClimb } from '../codes.ts';

const schema = v.object({
  seed: wordSchema(1, 26),
  solved: countSchema,
  failed: countSchema,
  spent: countSchema,
  /** The code of its table, where that came from a file. */
  copy: v.optional(wordSchema(1, 32)),
});
export type KeptClimb = v.InferOutput<typeof schema>;

export const tableOf = ({ seed, copy }: KeptClimb): string => copy ?? codeOfClimb(seed);

/** The climb that was played last. Where it has no table, resuming it starts one from these counts. */
export const latestClimb = personal('ubongo.climb', v.nullable(schema), null);

/** Copies a table's progress to the latest climb and the bests. An older climb, or a file's, counts only once resumed. */
export function saveClimb({ code, play, phase, clock }: TableView<TrialTypes<ClimbOptions>>): void {
  const [progress, latest] = [progressOf(play!), latestClimb.value];
  if ((phase !== 'playing' || clock.paused) && (!latest || tableOf(latest) !== code)) return;
  const copy = code === codeOfClimb(progress.seed) ? undefined : code;
  // A file may hold someone else's climb.
  if (!copy && progress.solved > 0) note(CLIMBS, progress.seed, progress.solved);
  latestClimb.value = { ...progress, spent: spentOn(play!, clock.floor), copy };
}
