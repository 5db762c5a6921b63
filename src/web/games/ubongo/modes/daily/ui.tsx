import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CARDS_A_DAY } from '../../../../../games/ubongo/daily/cards-a-day.ts';
import { timesOfDay, type DailyOptions } from '../../../../../games/ubongo/daily/game.ts';
import { beforeCard, type TrialTypes } from '../../../../../games/ubongo/time-trial.ts';
import { redirect } from '../../../../browser/route.ts';
import { toast } from '../../../../browser/toast.ts';
import { today } from '../../../../browser/today.ts';
import { texts } from '../../../../language/texts.ts';
import { me } from '../../../../storage/people.ts';
import type { BoardProps, ResultsProps, TableUi } from '../../../../tables/shared/game-ui.ts';
import { Loading } from '../../../../ui/loading.tsx';
import { newCodeOfDay } from '../codes.ts';
import { TrialBoard } from '../trial/board.tsx';
import { trialUi } from '../trial/ui.tsx';
import { DayScreen } from './day-screen.tsx';
import { nameOf } from './day-sheet.tsx';
import { makeTimes } from '../../../../../progress/daily-race.ts';
import { Ghost } from './ghost.tsx';
import {
  changeDay,
  isOvertaken,
  isTableOfDay,
  races,
  readDay,
  saveBeforeDeleting,
  saveDay,
  saveOwnDay,
} from './store.ts';

const t = texts('ubongo-modes', 'daily');

type Types = TrialTypes<DailyOptions>;

const pageOf = (day: string): string[] => (day === today() ? ['daily'] : ['daily', day]);

/** Keeps the day in step with its table, up to the moment when the player leaves. */
function useSavedDay({ view, mine, now }: BoardProps<Types>): void {
  const save = useRef(() => {});
  // The board may close because someone else has taken the device.
  const person = useRef(me.value).current;
  // A file's race, which opens paused, becomes the day's only once it is resumed.
  save.current = () =>
    void (mine.length > 0 && (view.clock.paused ? saveOwnDay : saveDay)(view, now(), person));
  useLayoutEffect(() => save.current(), [view.n]);
  useLayoutEffect(() => () => save.current(), []);
}

function DayBoard(props: BoardProps<Types>): JSX.Element {
  const { play, mine } = props;
  const { day } = play.options;
  const index = timesOfDay(beforeCard(play)).length;
  const friend = mine.length > 0 ? readDay(day, props.view.code).friend : null;
  useSavedDay(props);
  return (
    <TrialBoard
      {...props}
      cardId={`daily/${day}/${index}`}
      status={<b>{`${index + 1}/${CARDS_A_DAY}`}</b>}
      rival={(elapsed) =>
        friend && (
          <Ghost key={index} name={nameOf(friend)} time={friend.times[index] ?? null} elapsed={elapsed} />
        )
      }
    />
  );
}

function Board(props: BoardProps<Types>): JSX.Element | null {
  const { view, play, mine } = props;
  const { day } = play.options;
  const [isSpent] = useState(() => mine.length > 0 && isOvertaken(view));
  useLayoutEffect(() => {
    if (!isSpent) return;
    if (isTableOfDay(view)) changeDay(day, { code: newCodeOfDay(day) }, view.code);
    toast(t.oneTry);
    redirect('ubongo', ...pageOf(day));
  }, []);
  return isSpent ? null : <DayBoard {...props} />;
}

/** Another try than the player's own, from a file, is a friend's to race. */
function Results({ view, play, recordButtons }: ResultsProps<Types>): JSX.Element {
  useLayoutEffect(() => saveOwnDay(view), []);
  const { day } = play.options;
  const times = timesOfDay(play);
  const isOwn = isTableOfDay(view) || makeTimes(readDay(day).times) === makeTimes(times);
  return (
    <DayScreen day={day} friend={isOwn ? undefined : { name: null, times }}>
      <div class="row">{recordButtons}</div>
    </DayScreen>
  );
}

export const ui: TableUi<Types> = {
  ...trialUi<DailyOptions>(({ options }) => pageOf(options.day)),
  rules: async () => ({ default: (await import('../trial/rules.tsx')).DailyRules }),
  Board: (props) => (races() ? <Board {...props} /> : null),
  Results: (props) => (races() ? <Results {...props} /> : <Loading />),
  onDelete: saveBeforeDeleting,
};
