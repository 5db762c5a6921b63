import type { ComponentChildren, JSX } from 'preact';
import type { Layout, Placement } from '../../../../games/ubongo/card.ts';
import type { PieceId } from '../../../../games/ubongo/pieces.ts';
import { texts } from '../../../language/texts.ts';
import { CardArt } from '../art/card-art.tsx';
import { kindOf, wordCard, wordPlacements } from '../phrases/names.ts';
import { isSolved, placementsOf, type Arrangement } from './arrangement.ts';
import { Hand } from './hand.tsx';
import { useSteps, wordKeyStep } from './key-step.ts';
import { Mat, MatNote, wordTask } from './mat.tsx';
import { Middle, type Taking } from './middle.tsx';
import { Shout } from './shout.tsx';
import type { ScatteredPiece } from './scatter.ts';

const t = texts('ubongo', 'mat');

interface Props {
  readonly puzzle: Layout;
  readonly arrangement: Arrangement;
  /** Without it, the pieces are in hand from the start. */
  readonly search?: Taking & { readonly scattered: readonly ScatteredPiece[] };
  readonly caption?: ComponentChildren;
  readonly marked?: PieceId;
  readonly guide?: Placement;
  /** A solution to show and explain, instead of the player's pieces. */
  readonly answer?: readonly Placement[];
  /** The last piece is still on its way, so the card does not yet count as covered. */
  readonly staysLoose?: boolean;
  /** What follows, shown once the card is covered or answered. */
  readonly children: ComponentChildren;
  onChange(arrangement: Arrangement): void;
}

/** One card for one player, with no rounds: on the path, in practice, the tutorial and the time trials. */
export function LoneMat({ search, caption, answer, staysLoose, children, ...hand }: Props): JSX.Element {
  const { puzzle, arrangement } = hand;
  const shown =
    answer ?? (!staysLoose && isSolved(puzzle, arrangement) ? placementsOf(arrangement) : undefined);
  const missing = search && !shown ? puzzle.pieces.length - search.taken.length : 0;
  const steps = useSteps(answer && puzzle, answer);
  return (
    <Mat
      label={t.card({ kind: kindOf(puzzle) })}
      isSearching={missing > 0}
      card={(size) => (
        <>
          <CardArt
            {...{ puzzle, size, steps }}
            held={missing > 0 ? search!.taken : []}
            placements={shown}
            label={
              shown ? wordPlacements(steps?.map(({ placement }) => placement) ?? shown) : wordCard(puzzle)
            }
          />
          {shown && !answer && <Shout />}
        </>
      )}
      caption={steps ? wordKeyStep(steps) : !shown && (caption ?? wordTask(missing, puzzle))}
      side={
        shown ? <MatNote>{children}</MatNote> : missing > 0 && <Middle {...search!} onTake={search!.take} />
      }
    >
      {(rooms) => !shown && missing === 0 && <Hand rooms={rooms} {...hand} />}
    </Mat>
  );
}
