import type { JSX } from 'preact';
import type { Member } from '../../protocol/circle.ts';
import { Face } from '../player/face.tsx';
import { SeatFace } from '../tables/shared/seat-face.tsx';
import { Icon } from '../ui/icon.tsx';
import css from './ring.module.css';

const SEATS = 5;

/** A circle's picture: faces round a table. A seat that nobody is known to have shows nobody's face. */
export function Ring({
  members,
  isLarge,
}: {
  members: readonly Omit<Member, 'player'>[];
  isLarge?: boolean;
}): JSX.Element {
  return (
    <div class={css.ring} data-large={isLarge || undefined} aria-hidden="true">
      <Icon name="die" />
      {Array.from({ length: SEATS }, (_, seat) => (
        <span style={{ '--turn': `${seat / SEATS}turn` }} data-empty={!members[seat] || undefined}>
          {members[seat] ? <SeatFace seat={members[seat]} /> : <Face />}
        </span>
      ))}
    </div>
  );
}
