import type { JSX } from 'preact';
import { texts } from '../../language/texts.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { roundInPlay } from '../../../tournament/state.ts';
import { Desk, NightInvitation } from './desk.tsx';
import { NextStep } from './next-step.tsx';
import { TablesProgress } from './tables-progress.tsx';
import type { DeskProps } from './task.ts';
import css from './desk-dialog.module.css';

const t = texts('night', 'desk');

/** The desk over the organiser's own game, or over the final results. */
export function DeskDialog({ onClose, ...props }: DeskProps & { onClose(): void }): JSX.Element {
  const { night } = props;
  const round = roundInPlay(night.view);
  return (
    <Dialog title={t.organise} onClose={onClose}>
      <div class={`stack ${css.desk}`}>
        {night.view.phase !== 'over' && <NextStep {...props} />}
        {round && <TablesProgress night={night} round={round} />}
        <Desk {...props} />
        <NightInvitation night={night} />
      </div>
    </Dialog>
  );
}
