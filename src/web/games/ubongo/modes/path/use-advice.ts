import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Level } from '../../../../../games/ubongo/path/level.ts';
import { announce } from '../../../../browser/toast.ts';
import { texts } from '../../../../language/texts.ts';
import { placementsOf } from '../../mat/arrangement.ts';
import { wordPiece, wordPlacement } from '../../phrases/names.ts';
import { adviceFor, type Advice, type Attempt } from './attempt.ts';

const t = texts('ubongo-path', 'level');

/** For each piece of the card, how long a player may go on before the hint lights up. */
const PATIENCE = 12_000;

interface Help {
  readonly advice?: Advice;
  readonly caption?: string;
  /** It is time to offer a hint. */
  readonly isStuck: boolean;
  toggle(): void;
}

const wordAdvice = ({ gesture: { kind }, piece }: Advice): string =>
  kind === 'take' ? t.take({ piece: wordPiece(piece) }) : t[kind];

/** A hint lasts until one more piece is found or lies right. A player who `isLed` has one throughout, for free. */
export function useAdvice(level: Level, attempt: Attempt, isLed: boolean, onHint: () => void): Help {
  const { held, arrangement } = attempt;
  const [isOn, setOn] = useState(isLed);
  const [isStuck, setStuck] = useState(false);
  const advice = useMemo(() => (isOn ? adviceFor(level, attempt) : undefined), [isOn, held, arrangement]);

  // While a piece lies wrong, it is not known how far the player has got.
  const progress = advice?.gesture.kind === 'takeBack' ? -1 : held.length + placementsOf(arrangement).length;
  const [asked, setAsked] = useState(-1);
  useEffect(() => {
    if (!isOn || isLed || progress < 0) return;
    if (asked < 0 || progress < asked) setAsked(progress);
    else if (progress > asked) setOn(false);
  }, [isOn, progress]);

  useEffect(() => {
    setStuck(false);
    const timer = isOn ? undefined : setTimeout(() => setStuck(true), PATIENCE * level.puzzle.pieces.length);
    return () => clearTimeout(timer);
  }, [isOn]);

  const spoken =
    advice && `${wordAdvice(advice)} ${advice.place ? wordPlacement(advice.place) : wordPiece(advice.piece)}`;
  useEffect(() => void (spoken && announce(spoken)), [spoken]);

  function toggle(): void {
    if (!isOn && !isLed) onHint();
    setAsked(-1);
    setOn(!isOn);
  }
  return { advice, caption: advice && wordAdvice(advice), isStuck, toggle };
}
