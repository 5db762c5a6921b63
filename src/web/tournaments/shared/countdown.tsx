import type { JSX } from 'preact';
import type { Millis } from '../../../table/game.ts';
import { useTicking } from '../../browser/ticking.ts';
import type { Night } from './use-tournament.ts';

interface Props {
  readonly night: Night;
  /** On the server's clock. */
  readonly until: Millis;
  readonly class?: string;
}

export function Countdown({ night, until, class: name }: Props): JSX.Element {
  const left = Math.max(0, Math.ceil((until - useTicking(() => night.connection.now())) / 1000));
  return (
    <b class={name} role="timer">
      {`${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}`}
    </b>
  );
}
