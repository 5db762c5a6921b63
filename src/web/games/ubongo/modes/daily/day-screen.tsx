import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { dayAfter } from '../../../../../games/ubongo/daily/calendar.ts';
import { daily } from '../../../../../games/ubongo/daily/game.ts';
import { CARDS_A_DAY, dailySet } from '../../../../../games/ubongo/series.ts';
import { isRefusal } from '../../../../../table/refusal.ts';
import { href, link } from '../../../../browser/route.ts';
import { share } from '../../../../browser/share.ts';
import { today } from '../../../../browser/today.ts';
import { named, wordDay } from '../../../../language/formats.ts';
import { texts } from '../../../../language/texts.ts';
import { ownName } from '../../../../player/profile.ts';
import { loadLog } from '../../../../tables/local/log.ts';
import { Button } from '../../../../ui/button.tsx';
import { Screen } from '../../../../ui/screen.tsx';
import { wordSeconds } from '../../phrases/names.ts';
import { titles } from '../../phrases/titles.ts';
import { newCodeOfDay } from '../codes.ts';
import { goToTable, useOneWayOut } from '../trial/go-to-table.ts';
import { DaySheet, marksOf, nameOf, wordResult } from './day-sheet.tsx';
import {
  GIVING_UP,
  isUnderWay,
  makeTimes,
  streakOf,
  triesAt,
  type Friend,
} from '../../../../../progress/daily-race.ts';
import { changeDay, races, readDay } from './store.ts';

const t = texts('ubongo-modes', 'daily');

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

  function shareResult(): Promise<void> {
    const name = ownName();
    const address = link('ubongo', 'daily', day, makeTimes(times), ...(name ? [name] : []));
    const result = `${marksOf(puzzles, times)} ${wordResult(times)}${streak > 1 ? ` 🔥${streak}` : ''}`;
    return share(`Ubongo · ${wordDay(day)}\n${result}\n${t.beat({ link: address })}`);
  }

  return (
    <Screen title={titles.daily} back={href('ubongo')}>
      <section class="paper stack centred">
        <h2>{wordDay(day)}</h2>
        {streak > 0 && <span class="badge">{t.streak({ days: streak })}</span>}
        <p>{isDone ? t.tomorrow : friend ? t.challenge({ name: named(nameOf(friend)) }) : t.pitch}</p>
        {triesAt(races()!, day).length > 1 && <small>{t.firstCounts}</small>}
        {!isDone && !kept.isOnTime && <small>{t.late}</small>}
        {isDone ? (
          <Button kind="primary" icon="share" onClick={shareResult}>
            {t.share}
          </Button>
        ) : (
          <Button kind="primary" icon="play" onClick={() => leave(play)}>
            {isBegun ? t.resume : t.start}
          </Button>
        )}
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
    </Screen>
  );
}
