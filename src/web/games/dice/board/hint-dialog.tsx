import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { RollsLeft } from '../../../../games/dice/coach/question.ts';
import type { DiceOptions } from '../../../../games/dice/options.ts';
import { ROLLS, type Turn } from '../../../../games/dice/rules.ts';
import { texts } from '../../../language/texts.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { Loading, useLoaded } from '../../../ui/loading.tsx';
import { CoachAnswer } from '../coach/coach-answer.tsx';
import { asksForHints, loadAdvice } from './hint-warm-up.ts';

const t = texts('dice', 'hint');

interface Props {
  readonly turn: Turn;
  readonly options: DiceOptions;
  readonly kept: readonly number[];
  /** Tells the table, once the coach has an answer. */
  onUse(): Promise<object>;
  onKeep(kept: readonly number[]): void;
  onClose(): void;
}

/** Tells the table as it mounts, and closes the dialog if the table refuses. */
function ReportHint({ onUse, onClose }: Pick<Props, 'onUse' | 'onClose'>): null {
  useLayoutEffect(() => void onUse().then((receipt) => 'refused' in receipt && onClose()), []);
  return null;
}

/** The advice shows only once the table has logged that it was asked for. */
export function HintDialog({ turn, options, kept, onUse, onKeep, onClose }: Props): JSX.Element {
  const { faces, rolls, hints } = turn;
  const rollsLeft = (ROLLS - rolls) as RollsLeft;
  // An empty tray is no choice yet.
  const tried = kept.length > 0 ? kept : undefined;
  const Advice = useLoaded(loadAdvice, loadAdvice)?.Advice;
  useEffect(() => void (asksForHints.value ||= true), []);
  function pick(keep: readonly number[]): void {
    onKeep(keep);
    onClose();
  }
  return (
    <Dialog title={t.title} onClose={onClose}>
      <CoachAnswer question={{ kind: 'explain', options, faces, rollsLeft, tried }}>
        {(explanation) =>
          !Advice ? (
            <Loading />
          ) : hints.includes(rolls) ? (
            <>
              <Advice faces={faces} explanation={explanation} onPick={pick} />
              <small>{t.pickOne}</small>
            </>
          ) : (
            <ReportHint onUse={onUse} onClose={onClose} />
          )
        }
      </CoachAnswer>
    </Dialog>
  );
}
