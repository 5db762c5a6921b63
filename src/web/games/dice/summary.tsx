import type { JSX } from 'preact';
import type { DiceTypes } from '../../../games/dice/game.ts';
import type { SummaryProps } from '../../tables/shared/game-ui.ts';
import { SeatName } from '../../tables/shared/seat-name.tsx';
import { Lazy } from '../../ui/loading.tsx';
import { Missed } from './board/missed.tsx';
import { dayOfCode } from '../../../progress/dice.ts';
import { Sheet } from './sheet/sheet.tsx';

const dayEnding = () => import('./modes/daily/ending.tsx');

export function Summary({ view, play, mine }: SummaryProps<DiceTypes>): JSX.Element {
  const { last, sheet, options } = play;
  const day = dayOfCode(view.code);
  const scores = (
    <>
      {last && last.best > last.score.points && mine.includes(last.seat) && (
        <Missed turn={last} scoring={options} />
      )}
      <Sheet
        names={view.seats.map(({ name }) => name)}
        heads={view.seats.map((seat) => (
          <SeatName seat={seat} />
        ))}
        columns={sheet}
        rounds={options.rounds}
      />
    </>
  );
  return day ? <Lazy load={dayEnding} day={day} code={view.code} children={scores} /> : scores;
}
