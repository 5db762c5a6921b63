import type { JSX } from 'preact';
import { solutionOf } from '../../../../games/ubongo/card.ts';
import { TURNS } from '../../../../games/ubongo/pieces.ts';
import { texts } from '../../../language/texts.ts';
import { Icon } from '../../../ui/icon.tsx';
import { Ruling, RulingKey } from '../../../ui/ruling.tsx';
import { CardArt } from '../art/card-art.tsx';
import { Illustration, PilesIllustration } from '../art/illustration.tsx';
import { PieceIcon } from '../art/piece-art.tsx';
import { wordCard } from '../phrases/names.ts';
import { EASY_CARD, HARD_CARD } from './examples.ts';

const t = texts('ubongo-learn', 'rules');

export default function Rules(): JSX.Element {
  const solution = solutionOf(HARD_CARD)!;
  return (
    <>
      <p>{t.aim}</p>
      <RulingKey />
      <h2>{t.material}</h2>
      <p>{t.box}</p>
      <Illustration>
        {[EASY_CARD, HARD_CARD].map((puzzle) => (
          <CardArt puzzle={puzzle} label={wordCard(puzzle)} />
        ))}
      </Illustration>
      <Ruling>{t.cards}</Ruling>
      <h2>{t.setUp}</h2>
      <p>{t.piles}</p>
      <PilesIllustration />
      <h2>{t.round}</h2>
      <p>{t.draw}</p>
      <Ruling>{t.timer}</Ruling>
      <p>{t.find}</p>
      <Ruling>{t.wrong}</Ruling>
      <p>{t.cover}</p>
      <Illustration>
        {TURNS.flatMap((turns) => [turns > 0 && <Icon name="turn" />, <PieceIcon piece={6} turns={turns} />])}
      </Illustration>
      <Illustration>
        <CardArt puzzle={HARD_CARD} placements={solution.slice(0, 1)} />
        <Icon name="next" />
        <CardArt puzzle={HARD_CARD} placements={solution} />
      </Illustration>
      <small>{t.controls}</small>
      <h2>{t.winning}</h2>
      <p>{t.keep}</p>
      <Ruling>{t.early}</Ruling>
      <h2>{t.end}</h2>
      <p>{t.over}</p>
      <Ruling>{t.ties}</Ruling>
      <h2>{t.variant}</h2>
      <p>{t.stop}</p>
      <Ruling>{t.nobody}</Ruling>
      <h2>{t.solo}</h2>
      <p>{t.alone}</p>
      <Ruling>{t.soloTimer}</Ruling>
    </>
  );
}
