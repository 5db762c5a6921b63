import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Puzzle } from '../../../../../games/ubongo/card.ts';
import { CARDS_A_DAY } from '../../../../../games/ubongo/daily/cards-a-day.ts';
import { daily } from '../../../../../games/ubongo/daily/game.ts';
import { typicalSeconds } from '../../../../../games/ubongo/difficulty.ts';
import { dailySet } from '../../../../../games/ubongo/series.ts';
import { dayAfter } from '../../../../../table/days.ts';
import type { Millis } from '../../../../../table/game.ts';
import { isRefusal } from '../../../../../table/refusal.ts';
import { href } from '../../../../browser/route.ts';
import { today } from '../../../../browser/today.ts';
import { named, wordDay } from '../../../../language/formats.ts';
import { texts } from '../../../../language/texts.ts';
import { factsOf } from '../../../../storage/facts.ts';
import { Calendar } from '../../../../tables/daily/calendar.tsx';
import { CircleLinks } from '../../../../tables/daily/circle-links.tsx';
import { NextDay } from '../../../../tables/daily/next-day.tsx';
import { Stakes } from '../../../../tables/daily/stakes.tsx';
import { loadLog } from '../../../../tables/local/log.ts';
import { Button } from '../../../../ui/button.tsx';
import { Loading } from '../../../../ui/loading.tsx';
import { Screen } from '../../../../ui/screen.tsx';
import { wordSeconds } from '../../phrases/names.ts';
import { titles } from '../../phrases/titles.ts';
import { newCodeOfDay } from '../codes.ts';
import { goToTable, useOneWayOut } from '../trial/go-to-table.ts';
import { DaySheet, nameOf } from './day-sheet.tsx';
import {
  GIVING_UP,
  isUnderWay,
  RACE_PARS,
  stateOfRace,
  streakOf,
  triesAt,
  type Friend,
} from '../../../../../progress/daily-race.ts';
import { RaceAward, wordLimits } from './race-award.tsx';
import { changeDay, races, readDay } from './store.ts';

const t = texts('ubongo-modes', 'daily');
const race = texts('daily', 'race');

/** The cards' typical times, to a whole second. */
const parOf = (puzzles: readonly Puzzle[]): Millis =>
  1000 * Math.round(puzzles.reduce((sum, puzzle) => sum + typicalSeconds(puzzle), 0));

interface Props {
  readonly day: string;
  /** From a link. Without one, it is the friend whom the player last raced on that day. */
  readonly friend?: Friend;
  /** Shown under the sheet. */
  readonly children?: ComponentChildren;
}

/** A day's sheet, with the way to start, resume or share it. The races must have been read. */
export function DayScreen({ day, children, ...props }: Props): JSX.Element {
  const puzzles = useMemo(() => dailySet(day), [day]);
  const leave = useOneWayOut();
  const pars = factsOf(RACE_PARS);
  const kept = readDay(day);
  const { times, spent } = kept;
  const friend = props.friend ?? kept.friend;
  const isDone = times.length === CARDS_A_DAY;
  const isBegun = times.length > 0 || spent > 0 || kept.code !== null;
  const streak = streakOf(races()!, today());
  const yesterday = dayAfter(today(), -1);

  async function play(): Promise<void> {
    const last = kept.code;
    const code = last === null || isRefusal(await loadLog(last)) ? newCodeOfDay(day) : last;
    changeDay(day, { code, friend });
    await goToTable(daily, code, { day, times, spent });
  }

  if (!pars) return <Loading />;
  const par = pars.get(day) ?? parOf(puzzles);
  const isLatest = day >= today();

  return (
    <Screen title={titles.daily} back={href('ubongo')} isWide>
      <div class="columns">
        <section class="paper stack centred">
          <h2>{wordDay(day)}</h2>
          {streak > 0 && <span class="badge">{t.streak({ days: streak })}</span>}
          {isDone ? (
            <RaceAward {...{ day, puzzles, times, par, friend }} streak={isLatest ? streak : 0} />
          ) : (
            <>
              <p>{friend ? t.challenge({ name: named(nameOf(friend)) }) : t.pitch}</p>
              <Stakes>{race.goal(wordLimits(par))}</Stakes>
              {!kept.isOnTime && <small>{t.late}</small>}
              <Button kind="primary" icon="play" onClick={() => leave(play)}>
                {isBegun ? t.resume : t.start}
              </Button>
            </>
          )}
          {triesAt(races()!, day).length > 1 && <small>{t.firstCounts}</small>}
          {isDone && <CircleLinks />}
          {isDone && day === today() && <NextDay />}
          {day !== today() ? (
            <Button icon="calendar" href={href('ubongo', 'daily')}>
              {t.today}
            </Button>
          ) : (
            isUnderWay(triesAt(races()!, yesterday)[0]?.[1]) && (
              <Button icon="history" href={href('ubongo', 'daily', yesterday)}>
                {t.yesterday}
              </Button>
            )
          )}
          <DaySheet puzzles={puzzles} times={times} friend={friend} />
          <small>{t.scoring({ time: wordSeconds(GIVING_UP / 1000) })}</small>
          {children}
        </section>
        <Calendar
          game="ubongo"
          day={day}
          stateOf={(other) => stateOfRace(triesAt(races()!, other)[0]?.[1], pars.get(other))}
        />
      </div>
    </Screen>
  );
}
