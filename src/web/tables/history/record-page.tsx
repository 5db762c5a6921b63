import type { JSX } from 'preact';
import { InputError } from '../../../notation/input-error.ts';
import { checkRecord } from '../../../notation/record.ts';
import { isRefusal, type Refusal } from '../../../table/refusal.ts';
import type { Replay } from '../../../table/replay.ts';
import type { TableUi } from '../shared/game-ui.ts';
import { loadTableUi } from '../../games/list.ts';
import { Button } from '../../ui/button.tsx';
import { Lazy, Loading, useLoaded } from '../../ui/loading.tsx';
import { href } from '../../browser/route.ts';
import { Screen } from '../../ui/screen.tsx';
import { NotFound, ErrorPage } from '../../ui/error-page.tsx';
import { say } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { recordAt } from './records.ts';
import { RefusalPage } from '../shared/refusal-page.tsx';
import { Replayer } from './replayer.tsx';
import type { TableSource } from '../shared/session.ts';

const t = texts('history', 'review');

interface Props {
  readonly source: TableSource;
  readonly code: string;
  readonly screen: string;
}

async function load(
  source: TableSource,
  code: string,
): Promise<{ replay: Replay; ui: TableUi } | Refusal | InputError> {
  const record = await recordAt(source, code);
  if (isRefusal(record)) return record;
  try {
    const replay = checkRecord(record);
    return { replay, ui: await loadTableUi(replay.game.id) };
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** The replay or the review of a game whose every event has been checked. */
export default function RecordPage({ source, code, screen }: Props): JSX.Element {
  const loaded = useLoaded(() => load(source, code), code);
  if (!loaded) return <Loading />;
  if (loaded instanceof InputError) return <ErrorPage text={say(loaded.wording)} />;
  if (isRefusal(loaded)) return <RefusalPage refusal={loaded} />;
  const { replay, ui } = loaded;
  const back = href(source, code);
  if (screen === 'replay') {
    return (
      <Replayer replay={replay} ui={ui} back={back} review={ui.review && href(source, code, 'review')} />
    );
  }
  if (!ui.review) return <NotFound />;
  return (
    <Screen title={t.review} back={back} isWide>
      <Lazy load={ui.review} replay={replay} />
      <div class="row centred">
        <Button icon="history" href={href(source, code, 'replay')}>
          {t.replay}
        </Button>
      </div>
    </Screen>
  );
}
