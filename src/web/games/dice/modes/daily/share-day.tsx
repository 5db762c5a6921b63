import type { JSX } from 'preact';
import type { DiceOptions } from '../../../../../games/dice/options.ts';
import { Button } from '../../../../ui/button.tsx';
import { wordDay } from '../../../../language/formats.ts';
import { href, link } from '../../../../browser/route.ts';
import { share } from '../../../../browser/share.ts';
import { today } from '../../../../browser/today.ts';
import { texts } from '../../../../language/texts.ts';
import { describeOptions } from '../../options/describe.ts';
import { isByDailyRules } from './rules.ts';

const t = texts('dice', 'shareDay');

interface Props {
  readonly day: string;
  readonly points: number;
  readonly options: DiceOptions;
}

/** Shares a day's score. From an earlier day, it also leads to today's game. */
export function ShareDay({ day, points, options }: Props): JSX.Element {
  const lines = [
    t.message({ day: wordDay(day), points }),
    ...(isByDailyRules(options) ? [] : [describeOptions(options)]),
    link('dice', 'daily'),
  ];
  return (
    <>
      <Button icon="share" onClick={() => share(lines.join('\n'))}>
        {t.share}
      </Button>
      {day !== today() && (
        <Button icon="calendar" href={href('dice', 'daily')}>
          {t.today}
        </Button>
      )}
    </>
  );
}
