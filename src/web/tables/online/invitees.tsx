import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { invite, listInvitees } from '../../../client/invitations.ts';
import { gameNamed } from '../../../games/list.ts';
import type { Invitee } from '../../../protocol/routes.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { BASE } from '../../browser/route.ts';
import { toast } from '../../browser/toast.ts';
import { named } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { Button } from '../../ui/button.tsx';
import { showRefusal } from '../shared/refusals.ts';
import { SeatFace } from '../shared/seat-face.tsx';
import type { Session } from '../shared/session.ts';
import { token } from '../../player/token.ts';
import css from './invitees.module.css';

const t = texts('online', 'invitees');

const FIRST_SHOWN = 3;

/** Those whom the player has played online, the latest first, each one tap away from an invitation to this lobby. */
export function Invitees({ view, status }: Session): JSX.Element | null {
  const { code, seats, settings } = view;
  const holder = token.value;
  const [people, setPeople] = useState<readonly Invitee[]>([]);
  const [asked, setAsked] = useState<readonly string[]>([]);
  const [showsAll, setShowsAll] = useState(false);
  useEffect(() => {
    if (holder === null || status !== 'connected') return undefined;
    let isWanted = true;
    void listInvitees(BASE, holder, code).then((found) => isWanted && !isRefusal(found) && setPeople(found));
    return () => (isWanted = false);
  }, [holder, status, seats.length]);

  async function ask({ player, name }: Invitee): Promise<void> {
    setAsked((before) => [...before, player]);
    const answer = await invite(BASE, holder!, code, player);
    if (!isRefusal(answer)) return toast(t.invited({ name: named(name) }));
    setAsked((before) => before.filter((other) => other !== player));
    showRefusal(answer);
  }

  const isFull = seats.length >= (settings.startAt ?? gameNamed(view.game)!.maxSeats);
  if (people.length === 0 || isFull || seats.some(({ ready }) => !ready)) return null;
  return (
    <div class="field" role="group" aria-label={t.title}>
      {t.title}
      <div class={`row filled ${css.people}`}>
        {people.slice(0, showsAll ? undefined : FIRST_SHOWN).map((person) => {
          const isInvited = person.invited || asked.includes(person.player);
          return (
            <Button
              key={person.player}
              icon={isInvited ? 'check' : 'plus'}
              label={(isInvited ? t.invited : t.invite)({ name: person.name })}
              aria-disabled={isInvited}
              onClick={() => isInvited || ask(person)}
            >
              <SeatFace seat={person} />
              <bdi>{person.name}</bdi>
            </Button>
          );
        })}
        {!showsAll && people.length > FIRST_SHOWN && (
          <Button class={css.more} icon="down" label={t.more} onClick={() => setShowsAll(true)} />
        )}
      </div>
    </div>
  );
}
