import type { JSX } from 'preact';
import type { DiceOptions } from '../../../../../games/dice/options.ts';
import { diceMedal, silverScore, type Challenge, type DiceTry } from '../../../../../progress/dice.ts';
import { link } from '../../../../browser/route.ts';
import { number, percent, wordDay } from '../../../../language/formats.ts';
import { texts } from '../../../../language/texts.ts';
import { Award } from '../../../../tables/daily/award.tsx';
import { ChallengeResult } from '../../../../tables/daily/challenge.tsx';
import type { Feat } from '../../../../tables/daily/feat.ts';
import { ShareFeat } from '../../../../tables/daily/share-feat.tsx';
import { describeOptions } from '../../options/describe.ts';
import { wordPoints } from '../../phrases/score.ts';
import { DAILY_OPTIONS, isByDailyRules } from './rules.ts';
import { useCoached } from './use-coached.ts';

const t = texts('daily', 'dice');
const sharing = texts('dice', 'shareDay');

const COLOUR = '#1f5246';
const EMOJI = { gold: '🥇', silver: '🥈', bronze: '🥉' };

interface Props extends Pick<DiceTry, 'code' | 'options'> {
  readonly friend: Challenge | undefined;
  readonly day: string;
  readonly points: number;
  /** 0 for a day that is no part of it. */
  readonly streak: number;
}

function wordAgainst(points: number, par: number): string {
  if (points < par) return t.short({ gold: par, silver: silverScore(par) });
  return points > par ? t.beaten : t.matched;
}

/** A finished daily game's medal, who won its challenge, and the way to share it. */
export function DayAward({ day, code, points, streak, friend, ...props }: Props): JSX.Element {
  const options = (props.options ?? DAILY_OPTIONS) as DiceOptions;
  const { coached, hasFailed, isNew } = useCoached(day, code, options);
  const accuracy = coached?.accuracy ?? null;
  const feat: Feat = {
    medal: coached ? diceMedal(points, coached.par) : null,
    result: wordPoints(points),
    figures: [
      [t.par, coached ? number(coached.par) : '–'],
      [t.accuracy, accuracy === null ? '–' : percent(accuracy / 100)],
    ],
  };
  function message(signature: readonly string[]): string {
    const boast = sharing.message({ day: wordDay(day), points });
    const marks = [feat.medal && EMOJI[feat.medal], streak > 1 && `🔥${streak}`].filter(Boolean);
    // A score under other rules is no fair challenge.
    const rest = isByDailyRules(options)
      ? [link('dice', 'daily', day, `${points}`, ...signature)]
      : [describeOptions(options), link('dice', 'daily', day)];
    return [[boast, ...marks].join(' '), ...rest].join('\n');
  }
  return (
    <>
      <Award feat={feat} colour={COLOUR} isNew={isNew}>
        {coached ? wordAgainst(points, coached.par) : hasFailed ? t.noCoach : t.working}
      </Award>
      {friend && (
        <ChallengeResult
          name={friend.name}
          lead={points - friend.points}
          own={number(points)}
          theirs={number(friend.points)}
        />
      )}
      {(coached || hasFailed) && (
        <ShareFeat
          streak={streak}
          title={t.title}
          colour={COLOUR}
          day={day}
          feat={feat}
          label={sharing.share}
          message={message}
        />
      )}
    </>
  );
}
