import type { JSX } from 'preact';
import { SECONDS } from '../../../../games/ubongo-big/options.ts';
import { MAX_TIMER, MIN_TIMER } from '../../../../games/ubongo/options.ts';
import { BIG_PIECES } from '../../../../games/ubongo/pieces.ts';
import { between } from '../../../../validation/schemas.ts';
import { stored } from '../../../storage/stored.ts';
import type { PageProps } from '../../../ui/loading.tsx';
import { Companion } from '../../ubongo/tools/companion/companion.tsx';
import { BLANK, draftSchemaOf } from '../../ubongo/tools/editor/draft.ts';

const draft = stored('ubongo-big.rescue', draftSchemaOf(BIG_PIECES), BLANK);
const length = stored('ubongo-big.seconds', between(MIN_TIMER, MAX_TIMER), SECONDS);

/** Real gems keep the score, so there is no tally. */
export default function CompanionPage({ path }: PageProps): JSX.Element {
  return (
    <Companion
      {...{ path, draft }}
      game="ubongo-big"
      box={BIG_PIECES}
      seconds={length.value}
      onLength={(seconds) => (length.value = seconds)}
    />
  );
}
