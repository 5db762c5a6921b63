import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { gameNamed } from '../../../games/list.ts';
import type { Settings } from '../../../table/action.ts';
import { hasMatchedBots, peoplesRating } from '../../../table/rating.ts';
import { Choice, Toggle } from '../../ui/fields.tsx';
import { texts } from '../../language/texts.ts';
import { FoldedOptions } from '../shared/folded-options.tsx';
import type { GameUi } from '../shared/game-ui.ts';
import type { Session } from '../shared/session.ts';
import { Notifications } from './notifications.tsx';
import { PaceChoice } from './pace-choice.tsx';
import { offerNotifications } from './subscription.ts';

const t = texts('online', 'options');

const USUAL_CLOCK = 60;
const CLOCKS = [30, USUAL_CLOCK, 180];

interface Setup {
  readonly options: unknown;
  readonly settings: Settings;
}

export function TableOptions({
  view,
  ui,
  mine,
  isHost,
  send,
}: Session<GameUi> & { isHost: boolean }): JSX.Element {
  // Changes show at once, and build on each other while the server has yet to answer.
  const [draft, setDraft] = useState<Setup | null>(null);
  const { options, settings } = draft ?? view;
  const [rating, isMatched] = [peoplesRating(view.seats), hasMatchedBots(options)];
  function configure(change: Partial<Setup>): void {
    const next = { options, settings, ...change };
    setDraft(next);
    void send({ type: 'configure', ...next }).then(() => setDraft((now) => (now === next ? null : now)));
  }
  function setSlow(isSlow: boolean): void {
    if (isSlow) offerNotifications();
    configure({ settings: { ...settings, clock: isSlow ? null : USUAL_CLOCK } });
  }
  return (
    <>
      {isHost && !gameNamed(view.game)!.simultaneous && (
        <PaceChoice isSlow={settings.clock === null} onChange={setSlow} />
      )}
      {settings.clock === null && mine.length > 0 && (
        <>
          {!isHost && <p>{t.slowSeat}</p>}
          <Notifications />
        </>
      )}
      <FoldedOptions
        summary={ui.describe(gameNamed(view.game)!.fitOptions?.(options, view.seats) ?? options)}
      >
        {!isHost && <small>{t.hostOnly}</small>}
        <fieldset class="stack" disabled={!isHost}>
          <ui.Options
            options={options}
            seats={view.seats.map(({ name }) => name)}
            rated={view.seats}
            onChange={(options) => configure({ options })}
          />
          {(isMatched || (rating !== undefined && view.seats.some(({ level }) => level !== null))) && (
            <Toggle
              label={t.matchesBots}
              value={isMatched}
              onChange={(matches) =>
                configure({ options: { ...(options as object), botRating: matches ? rating : undefined } })
              }
            />
          )}
          {settings.clock !== null && (
            <Choice
              label={t.clock}
              note={t.clockNote}
              value={settings.clock}
              options={CLOCKS.map((value) => ({
                value,
                label: value < 60 ? `${value}\u00a0s` : `${value / 60}\u00a0min`,
              }))}
              onChange={(clock) => configure({ settings: { ...settings, clock } })}
            />
          )}
          <Toggle
            label={t.listed}
            note={t.listedNote}
            value={settings.listed}
            onChange={(listed) => configure({ settings: { ...settings, listed } })}
          />
        </fieldset>
      </FoldedOptions>
    </>
  );
}
