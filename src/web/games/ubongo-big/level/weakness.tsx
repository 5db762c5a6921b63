import type { JSX } from 'preact';
import { PIECES_PER_SIDE, SIDES } from '../../../../games/ubongo-big/side.ts';
import { ALL_PIECES } from '../../../../games/ubongo/pieces.ts';
import { boardKindsOf, BOARDS } from '../../../../progress/level/ubongo-big.ts';
import { href } from '../../../browser/route.ts';
import { texts } from '../../../language/texts.ts';
import { factsOf } from '../../../storage/facts.ts';
import { PieceIcon } from '../../ubongo/art/piece-art.tsx';
import { Costliest } from '../../ubongo/level/costliest.tsx';
import { wordPiece } from '../../ubongo/phrases/names.ts';

const t = texts('level', 'ubongoBig');

export function Weakness(): JSX.Element | null {
  const games = factsOf(BOARDS);
  const [kind] = games ? boardKindsOf(games) : [];
  if (!kind) return null;
  const { piece, pieces } = kind;
  const side = SIDES.find((one) => PIECES_PER_SIDE[one] === pieces)!;
  return (
    <Costliest
      words={t}
      name={t.kind({ side, piece: wordPiece(piece) })}
      cost={kind}
      practice={href('ubongo-big', 'practice', side, ALL_PIECES[piece]!.colour)}
    >
      <PieceIcon piece={piece} turns={0} />
    </Costliest>
  );
}
