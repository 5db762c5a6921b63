import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { createTable } from '../../client/http.ts';
import { gameNamed } from '../../games/list.ts';
import type { Circle } from '../../protocol/circle.ts';
import { isRefusal } from '../../table/refusal.ts';
import { BASE, go, route } from '../browser/route.ts';
import { BOXES } from '../games/list.ts';
import { texts } from '../language/texts.ts';
import { Failure } from '../player/pages/failure.tsx';
import { useTask } from '../player/pages/use-task.ts';
import { Offers, type Offer } from '../tables/online/invitees.tsx';
import { PaceChoice } from '../tables/online/pace-choice.tsx';
import { offerNotifications } from '../tables/online/subscription.ts';
import { wantedGuests, wantedSeats } from '../tables/online/wanted-seats.ts';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/fields.tsx';

const t = texts('circles', 'play');

/** One tap opens a table, seats the player, and invites the circle or a member. Its options are set in the lobby. */
export function PlayTogether({ circle: { id, name, members, me } }: { circle: Circle }): JSX.Element {
  const [game, setGame] = useState(BOXES[0]!.id);
  const [wantsSlow, setSlow] = useState(false);
  const task = useTask();
  const mayBeSlow = !gameNamed(game)!.simultaneous;

  function open(offer: Offer): void {
    const [isSlow, here] = [mayBeSlow && wantsSlow, route.peek()];
    if (isSlow) offerNotifications();
    void task.run(async () => {
      const table = await createTable(BASE, { game, settings: isSlow ? { clock: null } : {} });
      if (isRefusal(table)) return table;
      if (route.peek() !== here) return null;
      wantedSeats.add(table.code);
      wantedGuests.set(table.code, offer);
      return go('t', table.code);
    });
  }

  const others = members.filter(({ player }) => player !== me);
  return (
    <section class="paper stack" data-game={game}>
      <h2>{t.title}</h2>
      <Choice
        label={t.game}
        hidesLabel
        value={game}
        options={BOXES.map((box) => ({ value: box.id, label: box.text.name }))}
        onChange={setGame}
      />
      {mayBeSlow && <PaceChoice isSlow={wantsSlow} onChange={setSlow} />}
      <Button
        kind="primary"
        icon="people"
        disabled={task.isBusy}
        onClick={() => open({ guests: { circle: id }, name })}
      >
        {t.everyone}
      </Button>
      <Failure text={task.failure} />
      <Offers
        title={t.one}
        offers={others.map(({ player, ...member }) => ({ ...member, guests: { circle: id, player } }))}
        onPick={open}
      />
    </section>
  );
}
