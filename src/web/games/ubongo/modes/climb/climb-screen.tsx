import type { ComponentChildren, JSX } from 'preact';
import { climb, LIVES } from '../../../../../games/ubongo/climb/game.ts';
import { bestClimb, CLIMBS } from '../../../../../progress/bests.ts';
import { randomHex } from '../../../../../protocol/player.ts';
import { href } from '../../../../browser/route.ts';
import { offerUndo } from '../../../../browser/undo.ts';
import { texts } from '../../../../language/texts.ts';
import { factsOf } from '../../../../storage/facts.ts';
import { Trophy } from '../../../../tables/shared/trophy.tsx';
import { Button } from '../../../../ui/button.tsx';
import { Screen } from '../../../../ui/screen.tsx';
import { titles } from '../../phrases/titles.ts';
import { goToTable, useOneWayOut } from '../trial/go-to-table.ts';
import { Lives } from './lives.tsx';
import { latestClimb, tableOf, type KeptClimb } from './store.ts';

const t = texts('ubongo-modes', 'climb');

interface Props {
  /** The climb to show, if there has been one. */
  readonly shown: KeptClimb | null;
  /** Shown under the buttons. */
  readonly children?: ComponentChildren;
}

function play(kept: KeptClimb): Promise<void> {
  const { seed, solved, failed, spent } = kept;
  return goToTable(climb, tableOf(kept), { seed, solved, failed, spent });
}

async function start(): Promise<void> {
  const left = latestClimb.value;
  await play({ seed: randomHex(8), solved: 0, failed: 0, spent: 0 });
  if (left && left.failed < LIVES) offerUndo(t.replaced({ count: left.solved }), () => play(left));
}

/** How a climb stands, with the way to resume it or to start another. */
export function ClimbScreen({ shown, children }: Props): JSX.Element {
  const leave = useOneWayOut();
  const isOn = shown !== null && shown.failed < LIVES;
  const best = bestClimb(factsOf(CLIMBS) ?? new Map());
  return (
    <Screen title={titles.climb} back={href('ubongo')}>
      <section class="paper stack centred">
        <Trophy icon="mountain">
          {shown && (isOn ? <Lives {...shown} /> : t.reached({ count: shown.solved }))}
        </Trophy>
        <p>{t.pitch}</p>
        {best > 0 && <span class="badge">{t.best({ count: best })}</span>}
        {isOn && (
          <Button kind="primary" icon="play" onClick={() => leave(() => play(shown))}>
            {t.resume}
          </Button>
        )}
        <Button kind={isOn ? undefined : 'primary'} onClick={() => leave(start)}>
          {t.start}
        </Button>
        {children}
      </section>
    </Screen>
  );
}
