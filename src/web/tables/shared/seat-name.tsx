import type { JSX } from 'preact';
import type { BotLevel } from '../../../table/game.ts';
import type { SeatView } from '../../../table/view.ts';
import { Icon } from '../../ui/icon.tsx';
import { texts } from '../../language/texts.ts';
import { SeatFace } from './seat-face.tsx';
import css from './seat-name.module.css';

const t = texts('tables', 'seats');

export function wordLevel(level: BotLevel): string {
  return t[level];
}

const MARKS = { resigned: 'flag', standIn: 'bot', away: 'history' } as const;

function stateOf({ owner, resigned, standIn, away }: SeatView): keyof typeof MARKS | 'bot' | null {
  if (owner === null) return 'bot';
  return resigned ? 'resigned' : standIn ? 'standIn' : away ? 'away' : null;
}

interface Props {
  readonly seat: SeatView;
  readonly class?: string;
  /** A number follows. Without a pause before it, "Player 1" and 0 are read out as player 10. */
  readonly hasScore?: boolean;
  /** Where a larger face is drawn beside it. */
  readonly hidesFace?: boolean;
}

/** A face and a name on one line, cut short where it must be, with a mark for someone who is not playing. */
export function SeatName({ seat, class: extra = '', hasScore, hidesFace }: Props): JSX.Element {
  const state = stateOf(seat);
  return (
    <span
      class={`${css.name} ${extra}`}
      data-state={state}
      title={state ? `${seat.name} (${t[state]})` : seat.name}
    >
      {!hidesFace && <SeatFace seat={seat} />}
      <bdi>{seat.name}</bdi>
      {state && state !== 'bot' && <Icon class={css.mark} name={MARKS[state]} />}
      {state && <span class="unseen"> ({t[state]})</span>}
      {hasScore && <span class="unseen">: </span>}
    </span>
  );
}
