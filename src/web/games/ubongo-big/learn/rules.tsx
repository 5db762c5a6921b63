import type { JSX } from 'preact';
import { solutionOf } from '../../../../games/ubongo/card.ts';
import { BIG_PIECES } from '../../../../games/ubongo/pieces.ts';
import { texts } from '../../../language/texts.ts';
import { Icon } from '../../../ui/icon.tsx';
import { Ruling } from '../../../ui/ruling.tsx';
import { CardArt } from '../../ubongo/art/card-art.tsx';
import { Illustration } from '../../ubongo/art/illustration.tsx';
import { PieceIcon } from '../../ubongo/art/piece-art.tsx';
import { wordCard } from '../../ubongo/phrases/names.ts';
import { DieIcon } from '../art/die-art.tsx';
import { wordDie } from '../phrases/names.ts';
import { EXAMPLE, LISTS } from './examples.ts';
import { BagFigure, RowsFigure, TieFigure } from './figures.tsx';
import css from './rules.module.css';

const t = texts('ubongo-big-learn', 'rules');

const SOLUTION = solutionOf(EXAMPLE)!;
const { piece: FLIPPED } = SOLUTION.find(({ flipped }) => flipped)!;

export default function Rules(): JSX.Element {
  return (
    <>
      <p>{t.aim}</p>
      <small>{t.source}</small>
      <h2>{t.material}</h2>
      <p>{t.pieces}</p>
      <Illustration>
        <div class={css.pieces}>
          {BIG_PIECES.map(({ id }) => (
            <PieceIcon piece={id} turns={0} />
          ))}
        </div>
      </Illustration>
      <p>{t.boards}</p>
      <Illustration>
        {LISTS.map(({ face, puzzle }) => (
          <div class={css.list}>
            <DieIcon face={face} label={wordDie(face)} />
            <CardArt puzzle={puzzle} label={wordCard(puzzle)} />
          </div>
        ))}
      </Illustration>
      <Ruling>{t.generated}</Ruling>
      <h2>{t.round}</h2>
      <p>{t.roll}</p>
      <p>{t.find}</p>
      <Ruling>{t.wrong}</Ruling>
      <p>{t.cover}</p>
      <Illustration>
        <PieceIcon piece={FLIPPED} turns={0} />
        <Icon name="flip" />
        <PieceIcon piece={FLIPPED} turns={0} flipped />
        <CardArt puzzle={EXAMPLE} placements={SOLUTION} isBare />
      </Illustration>
      <small>{t.controls}</small>
      <p>{t.finish}</p>
      <Ruling>{t.timer}</Ruling>
      <Ruling>{t.giveUp}</Ruling>
      <Ruling>{t.deadHeat}</Ruling>
      <h2>{t.rows}</h2>
      <p>{t.laid}</p>
      <Ruling>{t.colours}</Ruling>
      <p>{t.move}</p>
      <RowsFigure caption={t.rowsFigure} />
      <Ruling>{t.pawnTime}</Ruling>
      <Ruling>{t.shortRow}</Ruling>
      <p>{t.oneColour}</p>
      <TieFigure caption={t.tieFigure} />
      <Ruling>{t.ties}</Ruling>
      <h2>{t.bag}</h2>
      <p>{t.filled}</p>
      <BagFigure />
      <p>{t.prizes}</p>
      <Ruling>{t.unwon}</Ruling>
      <Ruling>{t.drawTime}</Ruling>
      <p>{t.points}</p>
      <Ruling>{t.ties}</Ruling>
      <h2>{t.solo}</h2>
      <Ruling>{t.alone}</Ruling>
    </>
  );
}
