import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { randomHex } from '../../../protocol/player.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { boxNamed } from '../../games/list.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { go, href } from '../../browser/route.ts';
import { Screen } from '../../ui/screen.tsx';
import { cue } from '../../browser/sound.ts';
import { announce, toast } from '../../browser/toast.ts';
import { holdUpdates } from '../../browser/update.ts';
import { list, named } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { loadRating } from '../../player/level.ts';
import { lookOf, ownName } from '../../player/profile.ts';
import { wordRefusal } from '../shared/refusals.ts';
import type { GameUi } from '../shared/game-ui.ts';
import type { Session } from '../shared/session.ts';
import { wantedSeats } from './wanted-seats.ts';
import { Gathering } from './gathering.tsx';
import { Invitation } from './invitation.tsx';
import { Invitees } from './invitees.tsx';
import { useNameField } from './name-field.tsx';
import { seatRefusal, useSeatOnlyWhileHere } from './seating.ts';
import { Seats } from './seats.tsx';
import { offerNotifications } from './subscription.ts';
import { TableOptions } from './table-options.tsx';
import { TelevisionLobby } from './television-lobby.tsx';

const t = texts('online', 'lobby');

function SitForm({ isSlow, onSit }: { isSlow: boolean; onSit(name: string): void }): JSX.Element {
  const [field, askName] = useNameField(true);
  function submit(event: Event): void {
    event.preventDefault();
    const name = askName();
    if (!name) return;
    if (isSlow) offerNotifications();
    onSit(name);
  }
  return (
    <form class="paper stack" onSubmit={submit}>
      {isSlow && <p>{t.slowOffer}</p>}
      {field}
      <Button kind="primary" submits>
        {t.sit}
      </Button>
    </form>
  );
}

export function Lobby(session: Session<GameUi>): JSX.Element {
  const { connection, view, mine, isTelevision, send } = session;
  const { seats, settings, code } = view;
  const own = seats[mine[0] ?? -1];
  const isHost = own !== undefined && view.host === connection.player;
  const isSlow = settings.clock === null;
  const isOffered = isSlow && own?.ready === false;
  const refusal = own ? null : seatRefusal(session);
  const host = seats.find(({ owner }) => owner !== null && owner === view.host);
  const expected = seats.flatMap(({ name, ready }) => (ready ? [] : named(name)));
  const wait =
    expected.length > 0
      ? t.expecting({ names: list(expected) })
      : settings.startAt !== null
        ? t.startsAt({ count: settings.startAt })
        : !isHost && host && t.waitingFor({ host: named(host.name) });
  // Each player's own randomness goes into the dice, so that not even the server can choose them.
  const sit = (name: string): void =>
    void loadRating(view.game).then((rating) =>
      send({ type: 'sit', name, look: lookOf(), rating, entropy: randomHex(16) }),
    );

  useEffect(holdUpdates, []);
  const hadSeat = useSeatOnlyWhileHere(session);
  useEffect(() => {
    const isWanted = wantedSeats.delete(code) || hadSeat;
    // A notification or a list leads to a slow rematch, and looking at it is not yet agreeing to days of play.
    const name = own ? !own.ready && (isWanted || !isSlow) && own.name : isWanted && ownName();
    if (name && !isTelevision && !refusal) sit(name);
  }, []);
  const expectsSeat = useRef(false);
  useEffect(() => {
    if (expectsSeat.current && !own && !refusal) toast(t.removed);
    expectsSeat.current = own !== undefined;
    if (seats.length === 0) return;
    cue('drop');
    announce(t.seated({ names: list(seats.map(({ name }) => named(name))) }));
  }, [seats.length]);

  function start(): void {
    if (isSlow) offerNotifications();
    void send({ type: 'start' });
  }

  async function leave(): Promise<void> {
    expectsSeat.current = false;
    if (!isRefusal(await send({ type: 'leave' }))) go(view.game);
  }

  if (isTelevision) return <TelevisionLobby view={view} wait={wait || null} />;
  // A guest has just followed the link or scanned the code, and wants to see who is here.
  const isGuest = host !== undefined && !isHost;
  const invitation = (
    <>
      <Invitation code={code} />
      {own && <Invitees {...session} />}
    </>
  );
  return (
    <Screen title={boxNamed(view.game)!.text.name} back={href(view.game)} isWide>
      <div class="columns">
        <div class="stack">
          {isGuest && <Gathering seats={seats} host={host} />}
          {!own &&
            (refusal ? (
              <p class="paper" role="alert">
                {refusal.refused === 'table-full' && expected.length > 0
                  ? t.keptFor({ names: list(expected) })
                  : wordRefusal(refusal)}
              </p>
            ) : (
              <SitForm isSlow={isSlow} onSit={sit} />
            ))}
          {isOffered && (
            <section class="paper stack centred">
              <h2>{t.rematch}</h2>
              <p>{t.slowOffer}</p>
              <div class="row">
                <Button kind="primary" onClick={() => (offerNotifications(), sit(own.name))}>
                  {t.accept}
                </Button>
                <Button onClick={leave}>{t.decline}</Button>
              </div>
            </section>
          )}
          {wait && !isOffered && own && (
            <p class="paper centred" role="status">
              <b>{wait}</b>
              {isHost && expected.length > 0 && !isSlow && <small>{t.needNotWait}</small>}
              {settings.botsAfter !== null && <small>{t.botsCome}</small>}
            </p>
          )}
          {!isGuest && <div class="paper stack">{invitation}</div>}
        </div>
        <section class="paper stack">
          <Seats {...session} isHost={isHost} />
          {isHost && !(isSlow && expected.length > 0) && (
            <Button kind="primary" isSticky icon="play" onClick={start}>
              {t.start}
            </Button>
          )}
          <TableOptions {...session} isHost={isHost} />
          {isGuest && (
            <details>
              <summary>
                <Icon name="share" />
                {t.inviteOthers}
              </summary>
              <div class="stack">{invitation}</div>
            </details>
          )}
          {own && (
            <Button kind="quiet" onClick={leave}>
              {t.leave}
            </Button>
          )}
        </section>
      </div>
    </Screen>
  );
}
