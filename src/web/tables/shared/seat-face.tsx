import type { JSX } from 'preact';
import type { Look } from '../../../table/look.ts';
import type { SeatView } from '../../../table/view.ts';
import { botColour, BotFace } from '../../player/bot-face.tsx';
import { colourOf, COLOURS, Face, FACES } from '../../player/face.tsx';

/** A guest, or a program, chose no face. They get one from their seat's key, which is the same on every screen. */
const lookAt = ({ look, key }: SeatView): Look =>
  look ?? { face: FACES[(5 * key + 2) % FACES.length]!, colour: COLOURS[(3 * key + 1) % COLOURS.length]! };

export const colourAt = (seat: SeatView): string =>
  seat.owner === null ? botColour(seat.name) : colourOf(lookAt(seat));

interface Props {
  readonly seat: SeatView;
  /** A bot then wears its level, which needs a large picture. */
  readonly showsLevel?: boolean;
  readonly class?: string;
}

export function SeatFace({ seat, showsLevel, class: extra }: Props): JSX.Element {
  return seat.owner === null ? (
    <BotFace name={seat.name} level={showsLevel ? seat.level : null} class={extra} />
  ) : (
    <Face look={lookAt(seat)} class={extra} />
  );
}
