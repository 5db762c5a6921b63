import type { PlayerId } from '../../table/action.ts';

/** A person's notification about a table replaces the one before. */
export const notificationTag = (device: PlayerId, code: string): string => `${device}/${code}`;
