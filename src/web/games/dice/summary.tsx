import type { JSX } from 'preact';
import type { DiceTypes } from '../../../games/dice/game.ts';
import type { SummaryProps } from '../../tables/shared/game-ui.ts';
import { SeatName } from '../../tables/shared/seat-name.tsx';
import { Missed } from './board/missed.tsx';
import { dayOfCode } from './modes/daily/day-code.ts';
import { ShareDay } from './modes/daily/share-day.tsx';
import { totalOf } from './sheet/column.ts';
import { Sheet } from './sheet/sheet.tsx';

export function Summary({ view, play, mine }: SummaryProps<DiceTypes>): JSX.Element {
  const { last, sheet, options } = play;
  const day = dayOfCode(view.code);
  return (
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
      {day && <ShareDay day={day} points={totalOf(sheet[0]!)} options={options} />}
    </>
  );
}
