import type { JSX } from 'preact';
import { gamesAgainst, type Rival, type Tally } from '../../../progress/level/rivals.ts';
import { number } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { BotFace } from '../../player/bot-face.tsx';
import { Face } from '../../player/face.tsx';
import css from './rivals.module.css';

const t = texts('level', 'rivals');

/** Someone met once is not yet a rival. */
export const isRegular = (rival: Rival): boolean => gamesAgainst(rival) > 1;

interface Row extends Tally {
  readonly name: string;
  readonly face: JSX.Element;
}

/** Someone's games won and lost against each of these. */
export function Tallies({ rows }: { rows: readonly Row[] }): JSX.Element {
  return (
    <ul class={`plain stack ${css.rivals}`}>
      {rows.map(({ name, face, ahead, behind, tied }) => (
        <li>
          {face}
          <span>
            <bdi>{name}</bdi>
            <small>{t.score({ ahead, behind, tied })}</small>
          </span>
          <b aria-hidden>
            {number(ahead)} – {number(behind)}
          </b>
          <div class={css.bar} aria-hidden>
            {[ahead, tied, behind].map((games) => (
              <i style={{ flexGrow: games }} />
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}

export function Rivals({ rivals }: { rivals: readonly Rival[] }): JSX.Element {
  const faceOf = ({ name, level, last, seat }: Rival): JSX.Element =>
    level === null ? <Face look={last.seats[seat]!.look} /> : <BotFace name={name} />;
  return <Tallies rows={rivals.map((rival) => ({ ...rival, face: faceOf(rival) }))} />;
}
