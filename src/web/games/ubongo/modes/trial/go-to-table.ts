import { useRef } from 'preact/hooks';
import { ubongo } from '../../../../../games/ubongo/game.ts';
import type { TrialOptions, TrialTypes } from '../../../../../games/ubongo/time-trial.ts';
import type { Game } from '../../../../../table/game.ts';
import { redirect } from '../../../../browser/route.ts';
import { resumeWhenOpened } from '../../../../tables/local/connection.ts';
import { lastSetupOf, seatsOf } from '../../../../tables/local/last-setup.ts';
import { startLocalGame } from '../../../../tables/local/log.ts';

/** Goes to a trial's table in place of this page, and plays on at once. With no table of that code, it starts one. */
export async function goToTable<Options extends TrialOptions>(
  game: Game<TrialTypes<Options>>,
  code: string,
  options: Options,
): Promise<void> {
  const seats = seatsOf({ ...lastSetupOf(ubongo), mode: 'solo' });
  await startLocalGame({ game: game.id, code, options, seats });
  resumeWhenOpened(code);
  redirect('game', code);
}

/** Gives a function that runs the first way out of a page that it is handed. A second tap on the way does nothing. */
export function useOneWayOut(): (leave: () => Promise<void>) => Promise<void> {
  const isLeaving = useRef(false);
  return async (leave) => {
    if (isLeaving.current) return;
    isLeaving.current = true;
    await leave();
  };
}
