import type { JSX } from 'preact';
import type { BotLevel } from '../../../table/game.ts';
import type { Look } from '../../../table/look.ts';
import { botColour, BotFace } from '../../player/bot-face.tsx';
import { colourOf, COLOURS, Face, FACES } from '../../player/face.tsx';

/** Whoever has a seat. Only a bot has a level. */
export interface Sitter {
  readonly name: string;
  readonly look?: Look | null;
  readonly level?: BotLevel | null;
}

/** A guest, or a program, chose no face. They get one from their name, so it is the same on every screen. */
function lookAt({ look, name }: Sitter): Look {
  const sum = [...name].reduce((total, letter) => total + letter.codePointAt(0)!, 0);
  return look ?? { face: FACES[sum % FACES.length]!, colour: COLOURS[sum % COLOURS.length]! };
}

export const colourAt = (seat: Sitter): string =>
  seat.level ? botColour(seat.name) : colourOf(lookAt(seat));

interface Props {
  readonly seat: Sitter;
  /** A bot then wears its level, which needs a large picture. */
  readonly showsLevel?: boolean;
  readonly class?: string;
}

export function SeatFace({ seat, showsLevel, class: extra }: Props): JSX.Element {
  return seat.level ? (
    <BotFace name={seat.name} level={showsLevel ? seat.level : null} class={extra} />
  ) : (
    <Face look={lookAt(seat)} class={extra} />
  );
}
