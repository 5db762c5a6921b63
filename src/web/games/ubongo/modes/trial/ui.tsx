import {
  cardInPlay,
  type Trial,
  type TrialOptions,
  type TrialTypes,
} from '../../../../../games/ubongo/time-trial.ts';
import { redirect } from '../../../../browser/route.ts';
import { texts } from '../../../../language/texts.ts';
import type { TableUi } from '../../../../tables/shared/game-ui.ts';
import { Button } from '../../../../ui/button.tsx';
import { GiveUpButton } from '../../moves/give-up-button.tsx';
import { wordRefusal } from '../../moves/refusals.ts';
import { wordCards } from '../../phrases/names.ts';

const t = texts('ubongo-modes', 'trial');

/** What the screens of every time trial have in common. `page` is the trial's own, if any, as in `#/ubongo/PAGE`. */
export function trialUi<Options extends TrialOptions>(
  page?: (trial: Trial<Options>) => readonly string[],
): Omit<TableUi<TrialTypes<Options>>, 'Board' | 'rules'> {
  return {
    holdsResults: true,
    wordScore: wordCards,
    wordRefusal,
    actors: () => [],
    MenuActions: ({ play, mine, move }) => (
      <>
        {mine.length > 0 && cardInPlay(play) && (
          <GiveUpButton puzzle={play.card!.puzzle} onGiveUp={() => move(0, { type: 'give-up' })} />
        )}
        {page && <Button onClick={() => redirect('ubongo', ...page(play))}>{t.leave}</Button>}
      </>
    ),
  };
}
