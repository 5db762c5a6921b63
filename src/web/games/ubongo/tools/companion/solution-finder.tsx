import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { solutionOf } from '../../../../../games/ubongo/card.ts';
import type { AnyPiece } from '../../../../../games/ubongo/pieces.ts';
import { texts } from '../../../../language/texts.ts';
import type { Stored } from '../../../../storage/stored.ts';
import { Button } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { Screen } from '../../../../ui/screen.tsx';
import { CardArt } from '../../art/card-art.tsx';
import { kindOf, wordPlacements } from '../../phrases/names.ts';
import { layoutOf, type Draft } from '../editor/draft.ts';
import { Editor, whyUnfinished } from '../editor/editor.tsx';

const t = texts('ubongo-tools', 'solutionFinder');

interface Props {
  readonly back: string;
  readonly box: readonly AnyPiece[];
  readonly draft: Stored<Draft>;
}

/** For a real card that nobody at the table can solve. */
export function SolutionFinder({ back, box, draft }: Props): JSX.Element {
  const [shown, setShown] = useState<'hint' | 'answer' | null>(null);
  const unfinished = whyUnfinished(draft.value);
  const puzzle = layoutOf(draft.value);
  const solution = useMemo(() => (unfinished ? null : solutionOf(puzzle)), [draft.value]);
  const placements = solution?.slice(0, shown === 'hint' ? 1 : undefined) ?? [];
  return (
    <Screen title={t.title} back={back} isWide>
      <Editor draft={draft} box={box}>
        <p role="status">{unfinished ?? (solution ? t.solvable : t.none)({ kind: kindOf(puzzle) })}</p>
        {solution && (
          <span class="row centred">
            <Button icon="hint" onClick={() => setShown('hint')}>
              {t.hint}
            </Button>
            <Button icon="eye" onClick={() => setShown('answer')}>
              {t.answer}
            </Button>
          </span>
        )}
      </Editor>
      {shown && solution && (
        <Dialog title={t[shown]} onClose={() => setShown(null)}>
          <CardArt puzzle={puzzle} placements={placements} label={wordPlacements(placements)} />
        </Dialog>
      )}
    </Screen>
  );
}
