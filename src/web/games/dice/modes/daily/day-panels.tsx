import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { dice } from '../../../../../games/dice/game.ts';
import { score } from '../../../../../games/dice/score.ts';
import {
  BEGUN_DAYS,
  CHALLENGES,
  COACHED_DAYS,
  isUnderWay,
  stateOfTry,
  streakOfTries,
  type Challenge,
  type DiceTry,
} from '../../../../../progress/dice.ts';
import { FINISHED } from '../../../../../progress/finished-game.ts';
import { dayAfter } from '../../../../../table/days.ts';
import { go, href } from '../../../../browser/route.ts';
import { today } from '../../../../browser/today.ts';
import { named, wordDay } from '../../../../language/formats.ts';
import { texts } from '../../../../language/texts.ts';
import { factsOf, note } from '../../../../storage/facts.ts';
import { Calendar } from '../../../../tables/daily/calendar.tsx';
import { CircleLinks } from '../../../../tables/daily/circle-links.tsx';
import { NextDay } from '../../../../tables/daily/next-day.tsx';
import { Stakes } from '../../../../tables/daily/stakes.tsx';
import { lastSetupOf, seatsOf } from '../../../../tables/local/last-setup.ts';
import { startLocalGame } from '../../../../tables/local/log.ts';
import { findSave, savesChanged } from '../../../../tables/local/saves.ts';
import { Button } from '../../../../ui/button.tsx';
import { MeldFigure } from '../../art/meld-figure.tsx';
import { describeOptions } from '../../options/describe.ts';
import { DayAward } from './day-award.tsx';
import { newCodeOfDay, secretOfDay } from './day-code.ts';
import { DAILY_OPTIONS } from './rules.ts';
import { triesByDay } from './tries.ts';

const t = texts('dice-modes', 'daily');
const words = texts('daily', 'dice');
const sharing = texts('dice', 'shareDay');

const EMBLEM = ['B1', 'B2', 'J', 'B4', 'B5'] as const;

async function play(day: string, friend: Challenge | undefined): Promise<void> {
  const played = triesByDay()!.get(day);
  const code = played?.code ?? newCodeOfDay(day);
  if (!played) {
    const seats = seatsOf({ ...lastSetupOf(dice), mode: 'solo' });
    await startLocalGame({ game: 'dice', options: DAILY_OPTIONS, seats, code, secret: secretOfDay(day) });
    note(BEGUN_DAYS, code, { at: Date.now(), ...(day < today() && { isLate: true }) });
  }
  if (friend) note(CHALLENGES, day, friend);
  go('game', code);
}

/** Whether this device has the game: it may be deleted, or under way on another. Undefined until that is known. */
function useIsHere(code: string | undefined): boolean | undefined {
  const [found, setFound] = useState<{ code: string | undefined; isSaved: boolean }>();
  useEffect(() => {
    void Promise.resolve(code && findSave(code)).then((save) =>
      setFound({ code, isSaved: Boolean(save && !save.isArchived) }),
    );
  }, [code, savesChanged.value]);
  const finished = factsOf({ ...FINISHED, prefix: `${FINISHED.prefix}${code}.` });
  return found && found.code === code && finished ? found.isSaved || finished.size > 0 : undefined;
}

function Invitation({
  day,
  played,
  friend,
}: {
  day: string;
  played?: DiceTry;
  friend?: Challenge;
}): JSX.Element {
  const isStarting = useRef(false);
  function start(): void {
    if (isStarting.current) return;
    isStarting.current = true;
    void play(day, friend).finally(() => (isStarting.current = false));
  }
  return (
    <>
      <MeldFigure faces={EMBLEM} melds={score(EMBLEM).melds} />
      <p>
        {friend
          ? words.challenge({ name: named(friend.name ?? words.friend), points: friend.points })
          : t.pitch}
      </p>
      <Stakes>{words.goal}</Stakes>
      {(played ? played.isLate : day < today()) && <small>{words.late}</small>}
      <Button kind="primary" icon="play" onClick={start}>
        {played ? t.resume : day === today() ? t.play : words.playDay}
      </Button>
      {!played && <small>{describeOptions(DAILY_OPTIONS)}</small>}
    </>
  );
}

interface Props {
  readonly day: string;
  /** From a link. Without one, it is the friend whose challenge the player took up on that day. */
  readonly friend?: Challenge;
  /** The score sheet, at the end of a game. Without it, a link leads to the review. */
  readonly children?: ComponentChildren;
}

/** A day's game, to play or as it went, beside the calendar. */
export function DayPanels({ day, children, ...props }: Props): JSX.Element | null {
  const [tries, coached, challenges] = [triesByDay(), factsOf(COACHED_DAYS), factsOf(CHALLENGES)];
  const played = tries?.get(day);
  const isHere = useIsHere(played?.code);
  if (!tries || !coached || !challenges || isHere === undefined) return null;
  const friend = props.friend ?? challenges.get(day);
  const streak = streakOfTries(tries, today());
  const yesterday = dayAfter(today(), -1);
  const points = played?.points ?? null;

  return (
    <div class="columns">
      <section class="paper stack centred">
        <h2>{wordDay(day)}</h2>
        {streak > 0 && <span class="badge">{words.streak({ days: streak })}</span>}
        {played && points !== null ? (
          <>
            <DayAward
              key={played.code}
              {...played}
              {...{ day, points, friend }}
              streak={day >= today() ? streak : 0}
            />
            <CircleLinks />
            {day === today() && <NextDay />}
            {isHere && !children && (
              <Button icon="chart" href={href('game', played.code, 'review')}>
                {t.review}
              </Button>
            )}
          </>
        ) : played && !isHere ? (
          <p>{day === today() ? t.elsewhere : words.gone}</p>
        ) : (
          <Invitation day={day} played={played} friend={friend} />
        )}
        {day !== today() ? (
          <Button icon="calendar" href={href('dice', 'daily')}>
            {sharing.today}
          </Button>
        ) : (
          isUnderWay(tries.get(yesterday)) && (
            <Button icon="history" href={href('dice', 'daily', yesterday)}>
              {words.yesterday}
            </Button>
          )
        )}
      </section>
      <div class="stack">
        <Calendar game="dice" day={day} stateOf={(other) => stateOfTry(tries.get(other), coached)} />
        {children}
      </div>
    </div>
  );
}
