import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { gameNamed } from '../../../games/list.ts';
import { BOT_LEVELS, type BotLevel, type Game } from '../../../table/game.ts';
import { cleanName, isName, MAX_NAME_LENGTH } from '../../../table/name.ts';
import type { GameUi } from '../shared/game-ui.ts';
import { Button } from '../../ui/button.tsx';
import { Choice, Stepper, TextField } from '../../ui/fields.tsx';
import { Lazy } from '../../ui/loading.tsx';
import { BotFace } from '../../player/bot-face.tsx';
import { Face } from '../../player/face.tsx';
import { loadRating } from '../../player/level.ts';
import { changeProfile, ownName, profileOf } from '../../player/profile.ts';
import { people } from '../../storage/people.ts';
import { go } from '../../browser/route.ts';
import { named } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { FoldedOptions } from '../shared/folded-options.tsx';
import { startLocalGame } from '../local/log.ts';
import {
  changeSetup,
  defaultName,
  lastSetupOf,
  OFFERED_LINEUPS,
  removeGuest,
  seatsOf,
  typedNames,
  type LastSetup,
} from '../local/last-setup.ts';
import { wordLevel } from '../shared/seat-name.tsx';
import { useAssessing } from '../progress/assessing.ts';
import { planOf, type Plan } from './plan.ts';
import { SeatPicker } from './seat-picker.tsx';
import css from './new-game.module.css';

const t = texts('tables', 'newGame');

const newTable = () => import('../online/new-table.tsx');

const ICONS = { bots: 'bot', solo: 'person', together: 'people', online: 'globe' } as const;

interface SetupProps {
  readonly setup: LastSetup;
  readonly game: Game;
  change(change: Partial<LastSetup>): void;
}

function People({ setup, game, change, order }: SetupProps & { order: string }): JSX.Element {
  const { guests } = setup;
  const names = seatsOf(setup).map(({ name }) => name);
  // Typing a guest's name over someone else's would rename them, on all their devices.
  const [wasNamed] = useState(ownName() !== null);
  const isSettled = (seat: number): boolean =>
    seat > 0 ? setup.people[seat] !== null : wasNamed && people.value.length > 1;
  const isTaken = (typed: string, seat: number): boolean =>
    isName(cleanName(typed)) && cleanName(typed) !== names[seat];
  return (
    <>
      {typedNames(setup).map((name, seat) => (
        <div class={`row spread ${css.nameRow}`}>
          <SeatPicker setup={setup} seat={seat} change={change} />
          {isSettled(seat) ? (
            <b class={css.person}>
              <bdi>{names[seat]}</bdi>
            </b>
          ) : (
            <TextField
              label={t.nameOf({ n: seat + 1 })}
              hidesLabel
              value={name}
              placeholder={defaultName(setup, seat)}
              error={isTaken(name, seat) ? t.nameTaken({ name: named(names[seat]!) }) : undefined}
              maxLength={MAX_NAME_LENGTH}
              onChange={(name) =>
                seat === 0 ? changeProfile({ name }) : change({ guests: guests.with(seat - 1, name) })
              }
            />
          )}
          {seat > 0 && guests.length > 1 && (
            <Button
              icon="close"
              label={t.remove({ n: seat + 1 })}
              onClick={() => removeGuest(game, seat, t.removed({ name: named(names[seat]!) }))}
            />
          )}
        </div>
      ))}
      <small>{order}</small>
      {guests.length + 1 < game.maxSeats && (
        <Button icon="plus" onClick={() => change({ guests: [...guests, ''] })}>
          {t.add}
        </Button>
      )}
    </>
  );
}

function Bots({ setup, game, change, plan }: SetupProps & { plan: Plan }): JSX.Element {
  const isAlone = setup.mode === 'bots';
  const count = isAlone ? setup.rivals : setup.extras;
  const levels = BOT_LEVELS.map((value) => ({ value, label: wordLevel(value) }));
  return (
    <>
      <Stepper
        label={t.botCount}
        value={count}
        min={isAlone ? 1 : 0}
        max={game.maxSeats - 1 - (isAlone ? 0 : setup.guests.length)}
        onChange={(count) => change(isAlone ? { rivals: count } : { extras: count })}
      />
      {count > 0 && (
        <Choice<BotLevel | 'matched'>
          label={t.level}
          hidesLabel
          value={plan.isMatched ? 'matched' : setup.level}
          options={
            plan.rating === undefined
              ? levels
              : [{ value: 'matched', label: isAlone ? t.myLevel : t.ourLevel }, ...levels]
          }
          onChange={(level) =>
            change(level === 'matched' ? { matchesBots: true } : { level, matchesBots: false })
          }
        />
      )}
    </>
  );
}

/** Who is about to play, with the bots' level. */
function Faces({ plan: { seats, rating, isMatched } }: { plan: Plan }): JSX.Element {
  const bots = seats.filter(({ level }) => level !== null);
  const count = bots.length;
  const level = bots[0]?.level;
  return (
    <div class={css.table}>
      <ul class="plain">
        {seats.map(({ name, level, look }) => (
          <li>
            {level === null ? <Face look={look} /> : <BotFace name={name} level={level} />}
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
      {level && (
        <small>
          {isMatched
            ? t.matchedBots({ count, rating: rating! })
            : t.fixedBots({ count, level: wordLevel(level) })}
        </small>
      )}
    </div>
  );
}

export function NewGame({ id, ui }: { id: string; ui: GameUi }): JSX.Element {
  const game = gameNamed(id)!;
  const setup = lastSetupOf(game);
  const props: SetupProps = { setup, game, change: (change) => changeSetup(game, change) };
  const { mode, options } = setup;
  const plan = planOf(game, setup);
  const { seats } = plan;
  const fitted = game.fitOptions?.(plan.options, seats) ?? options;
  // The options' own form must not be handed the rating of matched bots, or it would store it.
  const rated = seats.map((seat) =>
    plan.isMatched && seat.level ? { level: null, rating: plan.rating } : seat,
  );
  const [isStarting, setStarting] = useState(false);
  const seated = seats.flatMap(({ person }) => person ?? []);
  useAssessing(id, seated);

  async function start(): Promise<void> {
    setStarting(true);
    await Promise.all(seated.map((person) => loadRating(id, person)));
    const code = await startLocalGame({ game: id, ...planOf(game, setup) });
    go('game', code);
  }

  return (
    <section class="paper stack">
      <Choice
        label={t.who}
        hidesLabel
        value={mode}
        options={OFFERED_LINEUPS.map((value) => ({ value, label: t[value], icon: ICONS[value] }))}
        onChange={(mode) => props.change({ mode })}
      />
      {mode === 'online' ? (
        <Lazy load={newTable} game={id} options={options} />
      ) : (
        <>
          {mode === 'together' && <People {...props} order={t[ui.starter]} />}
          {(mode !== 'together' || setup.extras > 0) && <Faces plan={plan} />}
          <Button kind="primary" isSticky icon="play" disabled={isStarting} onClick={start}>
            {t.play}
          </Button>
          <FoldedOptions summary={ui.describe(fitted, seats.length)}>
            {mode !== 'solo' && <Bots {...props} plan={plan} />}
            {mode !== 'together' && (
              <TextField
                label={t.yourName}
                value={profileOf().name}
                placeholder={defaultName(setup, 0)}
                maxLength={MAX_NAME_LENGTH}
                onChange={(name) => changeProfile({ name })}
              />
            )}
            <ui.Options
              options={options}
              seats={seats.map(({ name }) => name)}
              rated={rated}
              onChange={(options) => props.change({ options })}
            />
          </FoldedOptions>
        </>
      )}
    </section>
  );
}
