import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { nextCardId, progressOf, type ClimbOptions } from '../../../../../games/ubongo/climb/game.ts';
import { beforeCard, type TrialTypes } from '../../../../../games/ubongo/time-trial.ts';
import { latestUndo } from '../../../../browser/undo.ts';
import type { BoardProps, ResultsProps, TableUi } from '../../../../tables/shared/game-ui.ts';
import { TrialBoard } from '../trial/board.tsx';
import { trialUi } from '../trial/ui.tsx';
import { ClimbScreen } from './climb-screen.tsx';
import { Lives } from './lives.tsx';
import { saveClimb, latestClimb, tableOf } from './store.ts';

type Types = TrialTypes<ClimbOptions>;

function Board(props: BoardProps<Types>): JSX.Element {
  const { view, play, mine } = props;
  useLayoutEffect(() => void (mine.length > 0 && saveClimb(view)), [view.n]);
  // The first card would end the offer to go back to the last climb.
  const [isWaiting, setWaiting] = useState(() => latestUndo.peek() !== undefined);
  return (
    <TrialBoard
      {...props}
      cardId={nextCardId(progressOf(beforeCard(play)))}
      onReady={isWaiting ? () => setWaiting(false) : undefined}
      status={<Lives {...progressOf(play)} />}
    />
  );
}

function Results({ view, play, recordButtons }: ResultsProps<Types>): JSX.Element {
  useLayoutEffect(() => saveClimb(view), []);
  return (
    <ClimbScreen shown={{ ...progressOf(play), spent: 0 }}>
      <div class="row">{recordButtons}</div>
    </ClimbScreen>
  );
}

export const ui: TableUi<Types> = {
  ...trialUi(() => ['climb']),
  rules: async () => ({ default: (await import('../trial/rules.tsx')).ClimbRules }),
  Board,
  Results,
  onDelete({ code }) {
    const latest = latestClimb.value;
    if (!latest || tableOf(latest) !== code) return undefined;
    latestClimb.value = null;
    return () => void (latestClimb.value ??= latest);
  },
};
