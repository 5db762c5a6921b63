import type { JSX } from 'preact';
import { PIECES_PER_SIDE, SIDES } from '../../../../games/ubongo/side.ts';
import { PIECES } from '../../../../games/ubongo/pieces.ts';
import { cardKindsOf, CARDS } from '../../../../progress/level/ubongo.ts';
import { href } from '../../../browser/route.ts';
import { texts } from '../../../language/texts.ts';
import { factsOf } from '../../../storage/facts.ts';
import { PieceIcon } from '../art/piece-art.tsx';
import { Costliest } from './costliest.tsx';

const t = texts('level', 'ubongo');

export function Weakness(): JSX.Element | null {
  const games = factsOf(CARDS);
  const [kind] = games ? cardKindsOf(games) : [];
  if (!kind) return null;
  const { colour, pieces } = kind;
  const side = SIDES.find((one) => PIECES_PER_SIDE[one] >= pieces) ?? 'master';
  return (
    <Costliest words={t} name={t.kind(kind)} cost={kind} practice={href('ubongo', 'practice', side, colour)}>
      {PIECES.filter((piece) => piece.colour === colour)
        .slice(-pieces)
        .map(({ id }) => (
          <PieceIcon piece={id} turns={0} />
        ))}
    </Costliest>
  );
}
