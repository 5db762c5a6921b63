import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { invite, listInvitableCircles, listInvitees } from '../../../client/invitations.ts';
import { gameNamed } from '../../../games/list.ts';
import type { Guests } from '../../../protocol/routes.ts';
import type { Look } from '../../../table/look.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { BASE } from '../../browser/route.ts';
import { toast } from '../../browser/toast.ts';
import { named } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { Button } from '../../ui/button.tsx';
import { withPassphrase } from '../../player/with-passphrase.ts';
import { showRefusal } from '../shared/refusals.ts';
import { SeatFace } from '../shared/seat-face.tsx';
import type { Session } from '../shared/session.ts';
import { token } from '../../player/token.ts';
import { wantedGuests } from './wanted-seats.ts';
import css from './invitees.module.css';

const t = texts('online', 'invitees');

const FIRST_SHOWN = 3;

/** A person or a circle that one tap invites. */
export interface Offer {
  readonly guests: Guests;
  readonly name: string;
  readonly look?: Look;
  readonly invited?: boolean;
}

const keyOf = ({ guests }: Offer): string => guests.player ?? guests.circle!;

interface OffersProps {
  readonly title: string;
  readonly offers: readonly Offer[];
  onPick(offer: Offer): void;
}

export function Offers({ title, offers, onPick }: OffersProps): JSX.Element | null {
  const [showsAll, setShowsAll] = useState(false);
  if (offers.length === 0) return null;
  return (
    <div class="field" role="group" aria-label={title}>
      {title}
      <div class={`row filled ${css.people}`}>
        {offers.slice(0, showsAll ? undefined : FIRST_SHOWN).map((offer) => (
          <Button
            key={keyOf(offer)}
            icon={offer.invited ? 'check' : 'plus'}
            label={(offer.invited ? t.invited : t.invite)({ name: offer.name })}
            aria-disabled={offer.invited}
            onClick={() => offer.invited || onPick(offer)}
          >
            {offer.guests.player !== undefined && <SeatFace seat={offer} />}
            <bdi>{offer.name}</bdi>
          </Button>
        ))}
        {!showsAll && offers.length > FIRST_SHOWN && (
          <Button class={css.more} icon="down" label={t.more} onClick={() => setShowsAll(true)} />
        )}
      </div>
    </div>
  );
}

/** Null where the server does not answer. */
async function fetchOffers(holder: string, code: string): Promise<Offer[] | null> {
  const [circles, people] = await Promise.all([
    listInvitableCircles(BASE, holder, code),
    listInvitees(BASE, holder, code),
  ]);
  if (isRefusal(circles) || isRefusal(people)) return null;
  return [
    ...circles.map(({ id, ...circle }) => ({ ...circle, guests: { circle: id } })),
    ...people.map(({ player, ...person }) => ({ ...person, guests: { player } })),
  ];
}

/** The player's circles, and those whom they have played online, each one tap away from an invitation to this lobby. */
export function Invitees({ view, status }: Session): JSX.Element | null {
  const { code, seats, settings } = view;
  const holder = token.value;
  const [offers, setOffers] = useState<readonly Offer[]>([]);
  const [asked, setAsked] = useState<readonly string[]>([]);
  // Inviting a circle also invites the opponents who are in it.
  const [sent, setSent] = useState(0);
  useEffect(() => {
    if (holder === null || status !== 'connected') return undefined;
    let isWanted = true;
    void fetchOffers(holder, code).then((found) => isWanted && found && setOffers(found));
    return () => (isWanted = false);
  }, [holder, status, seats.length, sent]);

  async function ask(offer: Offer): Promise<void> {
    setAsked((before) => [...before, keyOf(offer)]);
    const answer = await withPassphrase(() => invite(BASE, holder!, code, offer.guests));
    if (isRefusal(answer)) {
      setAsked((before) => before.filter((other) => other !== keyOf(offer)));
      return showRefusal(answer);
    }
    setSent((count) => count + 1);
    toast(t.invited({ name: named(offer.name) }));
  }

  useEffect(() => {
    const wanted = wantedGuests.get(code);
    wantedGuests.delete(code);
    if (wanted) void ask(wanted);
  }, []);

  const isFull = seats.length >= (settings.startAt ?? gameNamed(view.game)!.maxSeats);
  if (isFull || seats.some(({ ready }) => !ready)) return null;
  const shown = offers.map((offer) => ({ ...offer, invited: offer.invited || asked.includes(keyOf(offer)) }));
  return (
    <>
      <Offers title={t.circles} offers={shown.filter(({ guests }) => guests.circle)} onPick={ask} />
      <Offers title={t.title} offers={shown.filter(({ guests }) => !guests.circle)} onPick={ask} />
    </>
  );
}
