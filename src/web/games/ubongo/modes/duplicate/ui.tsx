import type { JSX } from 'preact';
import type { DuplicateTypes } from '../../../../../games/ubongo/duplicate/trial.ts';
import { beforeCard } from '../../../../../games/ubongo/time-trial.ts';
import { seconds } from '../../../../language/formats.ts';
import { texts } from '../../../../language/texts.ts';
import type { BoardProps, SummaryProps, TableUi } from '../../../../tables/shared/game-ui.ts';
import { NumberTable } from '../../layout/number-table.tsx';
import { TrialBoard } from '../trial/board.tsx';
import { trialUi } from '../trial/ui.tsx';

const t = texts('ubongo-modes', 'duplicate');

/** The first card waits for a tap, since a round may start while the phone is in a pocket. */
function Board(props: BoardProps<DuplicateTypes>): JSX.Element {
  const { view, play, move } = props;
  const index = beforeCard(play).times.length;
  return (
    <TrialBoard
      {...props}
      cardId={`${view.code}/${index}`}
      status={<b>{`${index + 1}/${play.options.cards}`}</b>}
      intro={t.pitch}
      onReady={() => void move(0, { type: 'next' })}
    />
  );
}

function Summary({ play: { options, times } }: SummaryProps<DuplicateTypes>): JSX.Element {
  return (
    <section class="paper stack">
      <h2>{t.times}</h2>
      <NumberTable>
        <tbody>
          {Array.from({ length: options.cards }, (_, card) => (
            <tr>
              <th scope="row">{t.card({ n: card + 1 })}</th>
              <td>
                {card >= times.length
                  ? t.unplayed
                  : times[card] === null
                    ? t.unsolved
                    : seconds(times[card]!)}
              </td>
            </tr>
          ))}
        </tbody>
      </NumberTable>
    </section>
  );
}

export const ui: TableUi<DuplicateTypes> = {
  ...trialUi(),
  rules: async () => ({ default: (await import('../trial/rules.tsx')).DuplicateRules }),
  Board,
  Summary,
};
