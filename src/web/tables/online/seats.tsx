import type { JSX } from 'preact';
import { gameNamed } from '../../../games/list.ts';
import { BOT_LEVELS } from '../../../table/game.ts';
import { hasMatchedBots } from '../../../table/rating.ts';
import { Button } from '../../ui/button.tsx';
import { named } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { characterOf } from '../../player/bot-face.tsx';
import { Rank } from '../shared/rank.tsx';
import { SeatFace } from '../shared/seat-face.tsx';
import { SeatName, wordLevel } from '../shared/seat-name.tsx';
import type { Session } from '../shared/session.ts';
import css from './seats.module.css';

const t = texts('online', 'seats');
const traits = texts('online', 'botTraits');

/** Who sits where. The host orders the seats, removes players and adds bots. */
export function Seats({ view, mine, isHost, send }: Session & { isHost: boolean }): JSX.Element {
  const capacity = view.settings.startAt ?? gameNamed(view.game)!.maxSeats;
  return (
    <>
      <h2>
        {t.players} ({view.seats.length}/{capacity})
      </h2>
      {view.seats.length === 0 && <p>{t.nobody}</p>}
      <ol class={`plain ${css.seats}`}>
        {view.seats.map((occupant, seat) => {
          const { key, name, owner, level, ready } = occupant;
          const isMine = mine.includes(seat);
          const notes = [
            isMine && t.you,
            owner !== null && owner === view.host && t.host,
            level && (hasMatchedBots(view.options) ? t.matched : wordLevel(level)),
            owner === null && traits[characterOf(name)],
            !ready && t.expected,
          ];
          return (
            <li key={key}>
              <Rank value={seat + 1} />
              <SeatFace class={css.face} seat={occupant} showsLevel />
              <span>
                <SeatName seat={occupant} hidesFace />
                <small>{notes.filter(Boolean).join(' · ')}</small>
              </span>
              {isHost && seat > 0 && (
                <Button
                  kind="quiet"
                  icon="up"
                  label={t.up({ name })}
                  onClick={() => send({ type: 'reorder', key, to: seat - 1 })}
                />
              )}
              {isHost && !isMine && (
                <Button
                  kind="quiet"
                  icon="close"
                  label={t.remove({ name })}
                  onClick={() => send({ type: 'remove', key })}
                />
              )}
            </li>
          );
        })}
      </ol>
      {isHost &&
        view.removed.map(({ key, name }) => (
          <div key={key} class={`row spread ${css.removed}`}>
            <small>{t.removed({ name: named(name) })}</small>
            <Button
              kind="quiet"
              icon="undo"
              label={t.readmitName({ name })}
              onClick={() => send({ type: 'readmit', key })}
            >
              {t.readmit}
            </Button>
          </div>
        ))}
      {isHost && view.seats.length < capacity && (
        <div class="field">
          {t.addBot}
          <div class={`row filled ${css.levels}`}>
            {BOT_LEVELS.map((level) => (
              <Button
                label={t.addLevel({ level: wordLevel(level) })}
                onClick={() => send({ type: 'add-bot', level })}
              >
                {wordLevel(level)}
              </Button>
            ))}
          </div>
        </div>
      )}
    </>
  );
}
