import { excerpt, InputError } from '../../notation/input-error.ts';
import { IN_USE, NEWER_DATABASE, NOT_OURS } from '../../server/store/schema.ts';
import { fileError } from '../input.ts';

/** A database's URL without its user and password. */
export function placeOf(url: string): string {
  const { host, pathname } = new URL(url);
  return `PostgreSQL (${host}${pathname})`;
}

/** Words why the database at `place` could not be used. */
export function storageError(place: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const { message, code, path } = error as NodeJS.ErrnoException;
  if (path !== undefined) return fileError(path, error);
  const where = excerpt(place, 200);
  if (message === NEWER_DATABASE) {
    return new InputError({
      en: `${where} was written by a newer version of Tablée, and is left untouched. Please upgrade.`,
      fr: `${where} vient d’une version plus récente de Tablée, et reste intact. Faites la mise à jour.`,
    });
  }
  if (message === IN_USE) {
    return new InputError({
      en: 'A server is using the database. Stop it first.',
      fr: 'Un serveur utilise la base. Arrêtez-le d’abord.',
    });
  }
  if (message === NOT_OURS) {
    return new InputError({
      en: `${where} is not a Tablée database, or it is damaged.`,
      fr: `${where} n’est pas une base de Tablée, ou bien elle est endommagée.`,
    });
  }
  const cause = excerpt(message || (code ?? ''), 200);
  return new InputError({
    en: `Cannot use ${where}: ${cause}.`,
    fr: `Impossible d’utiliser ${where}\u00a0: ${cause}.`,
  });
}
