import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DICE } from '../../../../games/dice/face.ts';
import type { DiceMove } from '../../../../games/dice/move.ts';
import { ROLLS, type DiceState } from '../../../../games/dice/rules.ts';
import { score, type Score } from '../../../../games/dice/score.ts';
import { texts } from '../../../language/texts.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { wordPoints } from '../phrases/score.ts';
import { wordTurn } from './caption-text.ts';
import { MoveButton, type OfferedMove } from './move-button.tsx';
import type { Seating } from './seating.ts';

const t = texts('dice', 'moves');

interface Props {
  readonly play: DiceState;
  readonly seating: Seating;
  readonly kept: readonly number[];
  readonly onTray: Score | null;
  send(move: DiceMove): Promise<unknown>;
  readonly hurry?: () => void;
  onHint(): void;
}

/** Roll, Stop and the hint. The main button is always the same element, so a keyboard plays on from it. */
export function MoveButtons({ play, seating, kept, onTray, send, hurry, onHint }: Props): JSX.Element {
  const { turn, options } = play;
  const own = 'seat' in turn && seating.mine.includes(turn.seat) ? turn : null;
  const choosing = own?.phase === 'rolling' && own.rolls > 0 ? own : null;
  const isAllKept = choosing !== null && kept.length === DICE;
  const isTrayBare = own?.phase === 'laying' && onTray!.points === 0;
  const [isAskingZero, setAskingZero] = useState(false);
  if (isAskingZero && !isTrayBare) setAskingZero(false);

  function main(): OfferedMove {
    if (!own) return { label: 'seat' in turn ? wordTurn(seating, turn.seat) : t.roll };
    if (own.phase === 'laying') {
      const melds = onTray!.melds.map(({ kind, dice }) => ({ kind, dice }));
      const act = isTrayBare ? () => setAskingZero(true) : () => send({ type: 'lay', melds });
      return { label: t.write({ points: onTray!.points }), act };
    }
    if (own.rolls === 0) {
      const note = seating.mine.length > 1 ? t.rollFor({ name: seating.names[own.seat]! }) : undefined;
      return { label: t.roll, note, act: () => send({ type: 'roll', keep: [] }) };
    }
    const note = t.rollsLeft({ rolls: ROLLS - own.rolls });
    if (isAllKept) return { label: t.roll, note };
    return {
      label: t.reroll({ dice: DICE - kept.length }),
      note,
      act: () => send({ type: 'roll', keep: kept }),
    };
  }

  // Hurrying the bots is not on the main button, where one tap too many would roll the player's own dice.
  function second(): OfferedMove {
    if (!own && hurry && turn.phase !== 'over') return { label: t.faster, act: hurry, repeats: true };
    if (!choosing) return { label: t.stop };
    const note = options.byHand ? t.andLay : wordPoints(score(choosing.faces, options).points);
    return { label: t.stop, note, act: () => send({ type: 'stop' }) };
  }

  return (
    <>
      {options.hints && (
        <Button key="hint" icon="hint" label={t.hint} disabled={!choosing} onClick={onHint} />
      )}
      <MoveButton key="second" {...second()} isPrimary={isAllKept} />
      <MoveButton key="main" {...main()} isPrimary={!isAllKept && !isTrayBare} />
      {isAskingZero && (
        <Dialog title={t.noMeld} onClose={() => setAskingZero(false)}>
          <Button kind="primary" onClick={() => setAskingZero(false)}>
            {t.layOut}
          </Button>
          <Button onClick={() => send({ type: 'lay', melds: [] })}>{t.write({ points: 0 })}</Button>
        </Dialog>
      )}
    </>
  );
}
