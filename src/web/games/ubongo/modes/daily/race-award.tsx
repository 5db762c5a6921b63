import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Puzzle } from '../../../../../games/ubongo/card.ts';
import { CARDS_A_DAY } from '../../../../../games/ubongo/daily/cards-a-day.ts';
import { countSolved, type Times } from '../../../../../games/ubongo/time-trial.ts';
import {
  leadOver,
  makeTimes,
  RACE_PARS,
  raceMedal,
  silverTime,
  totalOf,
  type Friend,
} from '../../../../../progress/daily-race.ts';
import type { Millis } from '../../../../../table/game.ts';
import { link } from '../../../../browser/route.ts';
import { seconds, wordDay } from '../../../../language/formats.ts';
import { texts } from '../../../../language/texts.ts';
import { factsOf, note } from '../../../../storage/facts.ts';
import { Award } from '../../../../tables/daily/award.tsx';
import { ChallengeResult } from '../../../../tables/daily/challenge.tsx';
import type { Feat } from '../../../../tables/daily/feat.ts';
import { ShareFeat } from '../../../../tables/daily/share-feat.tsx';
import { wordSeconds } from '../../phrases/names.ts';
import { wordResult } from '../../../../tables/daily/race-result.ts';
import { marksOf } from './day-sheet.tsx';

const t = texts('daily', 'race');
const daily = texts('ubongo-modes', 'daily');

const COLOUR = '#96300f';

export const wordLimits = (par: Millis): { gold: string; silver: string } => ({
  gold: wordSeconds(par / 1000),
  silver: wordSeconds(silverTime(par) / 1000),
});

interface Props {
  readonly day: string;
  readonly puzzles: readonly Puzzle[];
  readonly times: Times;
  readonly par: Millis;
  /** 0 for a day that is no part of it. */
  readonly streak: number;
  readonly friend: Friend | null;
}

/** A finished race's medal, who won its challenge, and the way to share it. */
export function RaceAward({ day, puzzles, times, par, streak, friend }: Props): JSX.Element {
  const [isNew] = useState(!factsOf(RACE_PARS)!.has(day));
  useEffect(() => note(RACE_PARS, day, par), []);
  const feat: Feat = {
    medal: raceMedal(times, par),
    result: seconds(totalOf(times)),
    figures: [
      [t.par, wordLimits(par).gold],
      [t.cards, `${countSolved(times)}/${CARDS_A_DAY}`],
    ],
  };
  function message(signature: readonly string[]): string {
    const address = link('ubongo', 'daily', day, makeTimes(times), ...signature);
    const result = `${marksOf(puzzles, times)} ${wordResult(times)}${streak > 1 ? ` 🔥${streak}` : ''}`;
    return `Ubongo · ${wordDay(day)}\n${result}\n${daily.beat({ link: address })}`;
  }
  return (
    <>
      <Award feat={feat} colour={COLOUR} isNew={isNew}>
        {feat.medal === 'gold'
          ? t.gold
          : countSolved(times) < CARDS_A_DAY
            ? t.incomplete
            : t.short(wordLimits(par))}
      </Award>
      {friend && (
        <ChallengeResult
          name={friend.name}
          lead={leadOver(times, friend.times)}
          own={wordResult(times)}
          theirs={wordResult(friend.times)}
        />
      )}
      <ShareFeat
        streak={streak}
        title={t.title}
        colour={COLOUR}
        day={day}
        feat={feat}
        label={daily.share}
        message={message}
      />
    </>
  );
}
