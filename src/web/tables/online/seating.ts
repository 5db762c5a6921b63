import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { playNow } from '../../../client/http.ts';
import { gameNamed } from '../../../games/list.ts';
import { whyNoSeat } from '../../../table/lobby.ts';
import { isRefusal, refuse, type Refusal } from '../../../table/refusal.ts';
import { BASE, redirect, route } from '../../browser/route.ts';
import { toast } from '../../browser/toast.ts';
import { texts } from '../../language/texts.ts';
import { loadRating } from '../../player/level.ts';
import { withPassphrase } from '../../player/with-passphrase.ts';
import { showRefusal } from '../shared/refusals.ts';
import type { Session } from '../shared/session.ts';
import { offeredSeats, wantedSeats } from './wanted-seats.ts';

const t = texts('online', 'presence');

/** Long enough for someone who was looking at their keyboard. */
const MISSED_SHOWN_FOR = 10_000;

/** Why someone with no seat in this lobby cannot take one. */
export function seatRefusal({ view, connection }: Session): Refusal | null {
  const isFull = view.seats.length >= gameNamed(view.game)!.maxSeats;
  const reason = whyNoSeat(view.seats, view.removed, connection.player) ?? (isFull ? 'table-full' : null);
  return reason && refuse(reason);
}

async function playElsewhere(game: string): Promise<void> {
  const here = route.peek();
  const table = await withPassphrase(async () => playNow(BASE, game, await loadRating(game)));
  if (route.peek() !== here) return;
  if (isRefusal(table)) return showRefusal(table);
  wantedSeats.add(table.code);
  offeredSeats.add(table.code);
  redirect('t', table.code);
}

/** Looks after whoever comes too late for a seat: "Play now" finds another table, and anyone else is told. */
export function useLateArrival(session: Session): void {
  const { view, connection, isTelevision } = session;
  const { phase, code } = view;
  const sawLobby = useRef(phase === 'lobby').current;
  const isSeated = view.seats.some(({ owner }) => owner === connection.player);
  const isTooLate = !isSeated && (phase !== 'lobby' || seatRefusal(session) !== null);
  useEffect(() => {
    if (isTelevision || !(isSeated || isTooLate)) return;
    const wasOffered = offeredSeats.delete(code);
    if (isSeated) return;
    const hasMissed = sawLobby && seatRefusal(session)?.refused !== 'removed';
    if (wasOffered) void playElsewhere(view.game);
    else if (phase === 'playing')
      toast(hasMissed ? t.missed : t.watching, hasMissed ? MISSED_SHOWN_FOR : undefined);
  }, [isSeated, isTooLate, phase]);
}

/**
 * A lobby that bots will fill starts whoever is looking, so leaving its page gives the seat up. A reload cannot be told
 * from that, so this says whether the page had a seat before it was loaded, which is then to be taken again.
 */
export function useSeatOnlyWhileHere({ connection, view, mine, isTelevision }: Session): boolean {
  const hadSeat = useRef(history.state === view.code).current;
  const hasSeat = mine.length > 0 && view.settings.botsAfter !== null;
  useLayoutEffect(() => history.replaceState(hasSeat ? view.code : null, ''), [hasSeat]);
  useEffect(() => {
    function leave(): void {
      const { phase, settings } = connection.view!;
      if (phase === 'lobby' && settings.botsAfter !== null && !isTelevision)
        void connection.send({ type: 'leave' });
    }
    addEventListener('pagehide', leave);
    return () => {
      removeEventListener('pagehide', leave);
      leave();
    };
  }, []);
  return hadSeat;
}
