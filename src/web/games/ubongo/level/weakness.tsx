import type { JSX } from 'preact';
import { PIECES_PER_SIDE, SIDES } from '../../../../games/ubongo/card.ts';
import { PIECES } from '../../../../games/ubongo/pieces.ts';
import { cardKindsOf, CARDS } from '../../../../progress/level/ubongo.ts';
import { href } from '../../../browser/route.ts';
import { percent } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';
import { factsOf } from '../../../storage/facts.ts';
import { Button } from '../../../ui/button.tsx';
import { Illustration } from '../art/illustration.tsx';
import { PieceIcon } from '../art/piece-art.tsx';

const t = texts('level', 'ubongo');

export function Weakness(): JSX.Element | null {
  const games = factsOf(CARDS);
  const [kind] = games ? cardKindsOf(games) : [];
  if (!kind) return null;
  const { colour, pieces, slowness } = kind;
  const side = SIDES.find((one) => PIECES_PER_SIDE[one] >= pieces) ?? 'master';
  return (
    <section class="paper stack">
      <h2>{t.costliest}</h2>
      <Illustration>
        {PIECES.filter((piece) => piece.colour === colour)
          .slice(-pieces)
          .map(({ id }) => (
            <PieceIcon piece={id} turns={0} />
          ))}
      </Illustration>
      <p>
        <b>{t.kind(kind)}</b>
        <small>
          {t.failed(kind)} {slowness >= 1.01 && t.slower({ share: percent(slowness - 1) })}
        </small>
      </p>
      <Button kind="primary" icon="target" href={href('ubongo', 'practice', side, colour)}>
        {t.practise}
      </Button>
    </section>
  );
}
