import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { difficultyOf } from '../../../../../games/ubongo/difficulty.ts';
import { PIECES } from '../../../../../games/ubongo/pieces.ts';
import { makePuzzleId } from '../../../../../games/ubongo/puzzle-id.ts';
import { MAX_PUZZLE_FILE_BYTES } from '../../../../../notation/puzzle-file.ts';
import { countTilings } from '../../../../../polyomino/solver.ts';
import { href, link } from '../../../../browser/route.ts';
import { share } from '../../../../browser/share.ts';
import { texts } from '../../../../language/texts.ts';
import { stored } from '../../../../storage/stored.ts';
import { Button } from '../../../../ui/button.tsx';
import { FileButton } from '../../../../ui/fields.tsx';
import { Screen } from '../../../../ui/screen.tsx';
import { wordDifficulty } from '../../phrases/names.ts';
import { titles } from '../../phrases/titles.ts';
import { BLANK, draftSchemaOf, layoutOf, type Draft } from '../editor/draft.ts';
import { Editor, replaceDraft, whyUnfinished } from '../editor/editor.tsx';
import { OpenedFile, wordTilings } from './opened-file.tsx';

const t = texts('ubongo-tools', 'workshop');

const draft = stored('ubongo.workshop', draftSchemaOf(PIECES), BLANK);

function assess(drawn: Draft): { tilings: number; id: string; difficulty: number | null } {
  const layout = layoutOf(drawn);
  const { tilings } = countTilings({
    board: layout.board,
    pieces: layout.pieces.map((id) => PIECES[id]!.shape),
  });
  return { tilings, id: makePuzzleId(layout), difficulty: tilings > 0 ? difficultyOf(layout) : null };
}

export default function WorkshopPage(): JSX.Element {
  const [file, setFile] = useState<Uint8Array | null>(null);
  const unfinished = whyUnfinished(draft.value);
  const card = useMemo(() => (unfinished ? null : assess(draft.value)), [draft.value]);
  return (
    <Screen title={titles.workshop} back={href('ubongo')} isWide>
      <Editor draft={draft} box={PIECES}>
        <p role="status">
          {card ? <b>{wordTilings(card.tilings)}</b> : unfinished}
          {typeof card?.difficulty === 'number' && <small>{wordDifficulty(card.difficulty)}</small>}
        </p>
        {card && card.tilings > 0 && (
          <>
            <Button kind="primary" href={href('ubongo', 'practice', card.id)}>
              {t.play}
            </Button>
            <Button icon="share" label={t.share} onClick={() => share(link('ubongo', 'practice', card.id))} />
          </>
        )}
      </Editor>
      <div class="row centred">
        <FileButton
          label={t.open}
          accept=".json,.txt,text/plain,application/json"
          maxBytes={MAX_PUZZLE_FILE_BYTES}
          onOpen={setFile}
        />
      </div>
      {file && (
        <OpenedFile
          bytes={file}
          onEdit={(opened) => replaceDraft(draft, opened, t.replaced)}
          onClose={() => setFile(null)}
        />
      )}
    </Screen>
  );
}
