import type { ComponentChildren, JSX } from 'preact';
import type { Layout } from '../../../../games/ubongo/card.ts';
import { useSize, type Size } from '../../../browser/measure.ts';
import { texts } from '../../../language/texts.ts';
import { CardBox } from '../art/card-box.tsx';
import { matGeometry, styleOf, type Rect } from '../art/geometry.ts';
import { kindOf } from '../phrases/names.ts';
import css from './mat.module.css';

const t = texts('ubongo', 'mat');

export interface MatRooms {
  readonly card: Rect;
  /** The side's room, below its caption. */
  readonly hand: Rect;
}

interface Props {
  readonly label: string;
  readonly card: (size: Size) => ComponentChildren;
  /** What to do now, in a line or two. */
  readonly caption: ComponentChildren;
  /** The middle, the piles or a message. Without it, the side is left to the hand. */
  readonly side?: ComponentChildren;
  /** The side holds the middle, which on a phone takes room from the card. */
  readonly isSearching?: boolean;
  /** What lies over both the card and the side. */
  readonly children?: (rooms: MatRooms) => ComponentChildren;
}

/** The caption of a card in play, for which this many pieces are still to be found. */
export const wordTask = (missing: number, puzzle: Layout): string =>
  missing > 0 ? t.find({ count: missing, kind: kindOf(puzzle) }) : t.cover({ kind: kindOf(puzzle) });

const CARD_SHARE = 0.54;
const CARD_SHARE_IN_SEARCH = 0.29;
/** In pixels, the shorter side of a mat on which the middle is large enough as it is. */
const ROOMY = 500;

function Side({
  room,
  caption,
  side,
  over,
}: Pick<Props, 'caption' | 'side'> & { room: Rect; over(hand: Rect): ComponentChildren }): JSX.Element {
  const [ref, size] = useSize<HTMLDivElement>();
  return (
    <>
      <div class={css.side} style={styleOf(room)}>
        <div class={css.caption}>{caption}</div>
        <div ref={ref} class={css.room}>
          {side}
        </div>
      </div>
      {size && over({ ...size, x: room.x, y: room.y + room.height - size.height })}
    </>
  );
}

/** One player's mat: their card, and beside or below it whatever they act on. It fills its parent. */
export function Mat({ label, card, caption, side, isSearching, children }: Props): JSX.Element {
  const [ref, size] = useSize<HTMLElement>();
  const isCramped = isSearching && size && Math.min(size.width, size.height) < ROOMY;
  const share = isCramped ? CARD_SHARE_IN_SEARCH : CARD_SHARE;
  const rooms = size && matGeometry(size, share);
  return (
    <section ref={ref} class={css.mat} aria-label={label}>
      {rooms && (
        <>
          <CardBox style={styleOf(rooms.card)}>
            {card({ width: rooms.card.width, height: rooms.card.height })}
          </CardBox>
          <Side
            // A new side measures itself before it is drawn, so the hand never lies in the old one's room.
            key={share}
            room={rooms.side}
            caption={caption}
            side={side}
            over={(hand) => children?.({ card: rooms.card, hand })}
          />
        </>
      )}
    </section>
  );
}

/** A message and its buttons, for the side of a mat. */
export function MatNote({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class={css.note}>{children}</div>;
}
