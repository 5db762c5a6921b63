import type { JSX } from 'preact';
import type { DuplicateTypes } from '../../../../../games/ubongo/duplicate/trial.ts';
import type { AnyPiece } from '../../../../../games/ubongo/pieces.ts';
import { beforeCard } from '../../../../../games/ubongo/time-trial.ts';
import { seconds } from '../../../../language/formats.ts';
import { texts } from '../../../../language/texts.ts';
import type { BoardProps, SummaryProps, TableUi } from '../../../../tables/shared/game-ui.ts';
import { NumberTable } from '../../layout/number-table.tsx';
import { kindOfBox, type Kind } from '../../phrases/names.ts';
import { TrialBoard } from '../trial/board.tsx';
import { trialUi } from '../trial/ui.tsx';

const t = texts('ubongo-modes', 'duplicate');

/** The first card waits for a tap, since a round may start while the phone is in a pocket. */
function Board(props: BoardProps<DuplicateTypes> & { box: readonly AnyPiece[] }): JSX.Element {
  const { view, play, move } = props;
  const index = beforeCard(play).times.length;
  return (
    <TrialBoard
      {...props}
      cardId={`${view.code}/${index}`}
      status={<b>{`${index + 1}/${play.options.cards}`}</b>}
      intro={t.pitch({ kind: kindOfBox(props.box) })}
      onReady={() => void move(0, { type: 'next' })}
    />
  );
}

function Summary({
  play: { options, times },
  kind,
}: SummaryProps<DuplicateTypes> & { kind: Kind }): JSX.Element {
  return (
    <section class="paper stack">
      <h2>{t.times({ kind })}</h2>
      <NumberTable>
        <tbody>
          {Array.from({ length: options.cards }, (_, card) => (
            <tr>
              <th scope="row">{t.card({ kind, n: card + 1 })}</th>
              <td>
                {card >= times.length
                  ? t.unplayed({ kind })
                  : times[card] === null
                    ? t.unsolved({ kind })
                    : seconds(times[card]!)}
              </td>
            </tr>
          ))}
        </tbody>
      </NumberTable>
    </section>
  );
}

/** The screens of a round in which everyone gets the same puzzles, from the box that has these pieces. */
export const duplicateUi = (box: readonly AnyPiece[], rules: TableUi['rules']): TableUi<DuplicateTypes> => ({
  ...trialUi(),
  rules,
  Board: (props) => <Board {...props} box={box} />,
  Summary: (props) => <Summary {...props} kind={kindOfBox(box)} />,
});
