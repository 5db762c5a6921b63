import type { JSX } from 'preact';
import { PIECES } from '../../../../../games/ubongo/pieces.ts';
import { stored } from '../../../../storage/stored.ts';
import type { PageProps } from '../../../../ui/loading.tsx';
import { BLANK, draftSchemaOf } from '../editor/draft.ts';
import { timer } from './alarm.ts';
import { Companion } from './companion.tsx';
import { TallySheet } from './tally-sheet.tsx';

const draft = stored('ubongo.rescue', draftSchemaOf(PIECES), BLANK);

export default function CompanionPage({ path }: PageProps): JSX.Element {
  return (
    <Companion
      {...{ path, draft }}
      game="ubongo"
      box={PIECES}
      seconds={timer.value.seconds}
      onLength={(seconds) => (timer.value = { ...timer.value, seconds })}
    >
      <TallySheet />
    </Companion>
  );
}
