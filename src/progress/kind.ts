import * as v from 'valibot';
import type { Millis } from '../table/game.ts';
import { between } from '../validation/schemas.ts';
import type { Fact } from './fact.ts';

/**
 * The facts whose keys start alike. A released kind only ever gains optional members: another shape needs another
 * prefix. A device keeps and passes on the facts that it cannot read, so an older page loses nothing of a newer one's.
 */
export interface Kind<T> {
  /** What follows it in a key is the fact's name. */
  readonly prefix: string;
  readonly schema: v.GenericSchema<unknown, T>;
  /** Of two values under one name, the higher counts. Without this, it is the one that was written last. */
  rank?(value: T): number;
}

export const kindOf = <T>(kind: Kind<T>): Kind<T> => kind;

/** The last moment that a `Date` can hold. */
const END_OF_TIME: Millis = 8.64e15;

export const momentSchema = between(0, END_OF_TIME);

/** The rank for which the earliest counts. */
export const earliest = (at: Millis): number => END_OF_TIME - at;

/** A value as a fact. `version` is for a kind that has no ranks. */
export function factOf<T>(kind: Kind<T>, name: string, value: T | null, version: number): Fact {
  return {
    key: kind.prefix + name,
    version: kind.rank && value !== null ? kind.rank(value) : version,
    value,
  };
}

/** Undefined where the fact is missing or deleted, or does not fit its kind. */
export function valueOf<T>(kind: Kind<T>, fact: Fact | undefined): T | undefined {
  const parsed = fact && v.safeParse(kind.schema, fact.value);
  return parsed?.success ? parsed.output : undefined;
}
