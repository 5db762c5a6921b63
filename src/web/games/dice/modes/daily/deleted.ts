import * as v from 'valibot';
import type { DiceTypes } from '../../../../../games/dice/game.ts';
import type { TableView } from '../../../../../table/view.ts';
import { countSchema } from '../../../../../validation/schemas.ts';
import { stored } from '../../../../storage/stored.ts';
import { dayOfCode } from './day-code.ts';

/** The latest day whose game was deleted, which has no second try. An unfinished game has no points. */
export const deletedDay = stored(
  'dice-deleted-day',
  v.nullable(v.object({ day: v.string(), points: v.nullable(countSchema) })),
  null,
);

/** Gives the way to take it back. */
export function noteDeleted({ code, phase, standing }: TableView<DiceTypes>): (() => void) | undefined {
  const [day, before] = [dayOfCode(code), deletedDay.value];
  if (!day || day < (before?.day ?? '')) return undefined;
  deletedDay.value = { day, points: phase === 'over' ? standing!.scores[0]! : null };
  return () => void (deletedDay.value = before);
}
