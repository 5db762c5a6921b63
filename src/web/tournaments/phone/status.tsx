import type { ComponentChildren, JSX } from 'preact';
import { MIN_PLAYERS } from '../../../tournament/limits.ts';
import type { RoundView, TournamentView } from '../../../tournament/view.ts';
import { named } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { SeatFace } from '../../tables/shared/seat-face.tsx';
import { Countdown } from '../shared/countdown.tsx';
import { wordPoints, wordRoundNumber } from '../shared/phrases.ts';
import { lastRoundOver, nextRound, progressIn } from '../shared/rounds.ts';
import { roundInPlay } from '../../../tournament/state.ts';
import type { Night } from '../shared/use-tournament.ts';
import { ownLine, ownResult, wordStanding } from './own-standing.ts';
import type { Situation } from './situation.ts';
import css from './status.module.css';

const t = texts('night', 'status');
const titles = texts('night', 'situations');
const notes = texts('night', 'situationNotes');

const MOST_FACES = 7;

const numberOf = ({ rounds }: TournamentView, round: RoundView): number => rounds.indexOf(round) + 1;

/** A headline, and a line that explains it where one is needed. */
function wordSituation(night: Night, situation: Situation): [title: string, note?: string] {
  const { view } = night;
  const [inPlay, last] = [roundInPlay(view), lastRoundOver(view)];
  switch (situation) {
    case 'organising':
      if (inPlay) return [wordRoundNumber(view, inPlay)];
      return [last ? t.roundOver({ n: numberOf(view, last) }) : t.arrived({ count: view.standings.length })];
    case 'ready': {
      const own = ownLine(night);
      return [own ? t.welcome({ name: named(own.name) }) : '', t.arrived({ count: view.standings.length })];
    }
    case 'scored': {
      const { points, mark } = ownResult(night)!;
      const n = numberOf(view, last!);
      return [
        points > 0 ? t.earned({ n, points: wordPoints(points) }) : t.earnedNothing({ n }),
        mark ? undefined : t.noMark,
      ];
    }
    case 'finished':
      return [titles.finished];
    default:
      return [titles[situation], notes[situation]];
  }
}

/** What the room is doing, or waiting for. */
function wordRoom(night: Night): string {
  const { view, place } = night;
  const inPlay = roundInPlay(view);
  const isShort = !inPlay && view.standings.filter(({ left }) => !left).length < MIN_PLAYERS;
  if (isShort) return t.tooFew;
  if (view.paused) return t.paused;
  if (inPlay) {
    const count = progressIn(night, inPlay).filter(({ percent }) => percent < 100).length;
    if (count === 0 || inPlay.phase === 'ending') return t.counting;
    return inPlay.format === 'tables' ? t.tablesLeft({ count }) : t.playersLeft({ count });
  }
  const n = numberOf(view, nextRound(view)!);
  if (view.nextAt !== null) return t.startsIn({ n });
  if (view.phase === 'lobby' && view.startAt !== null) return t.startsAt({ count: view.startAt });
  return place.organiser ? t.yoursToStart : t.waitsForOrganiser({ n });
}

/** The player's own face, or else the latest arrivals' or the leaders'. */
function Faces({ night }: { night: Night }): JSX.Element | null {
  const { standings, phase } = night.view;
  const own = ownLine(night);
  const others = standings.filter((player) => player !== own);
  const crowd =
    phase === 'lobby'
      ? others.slice(Number(own !== undefined) - MOST_FACES)
      : own
        ? []
        : others.slice(0, MOST_FACES);
  const half = Math.ceil(crowd.length / 2);
  const shown = own ? crowd.toSpliced(half, 0, own) : crowd;
  return shown.length === 0 ? null : (
    <div class={css.faces}>
      {shown.map((player) => (
        <SeatFace key={player.key} seat={player} class={player === own ? css.own : ''} />
      ))}
    </div>
  );
}

interface Props {
  readonly night: Night;
  readonly situation: Situation;
  /** The buttons of the next step. */
  readonly children?: ComponentChildren;
}

/** What is happening, and what comes next. */
export function Status({ night, situation, children }: Props): JSX.Element {
  const [title, note] = wordSituation(night, situation);
  const standing = wordStanding(night);
  const { nextAt } = night.view;
  const isOutside = ['invited', 'closed', 'full', 'removed'].includes(situation);
  return (
    <section class={css.status} data-situation={situation}>
      <div class={css.felt}>
        <Faces night={night} />
        <div role="status">
          {title && <h2>{title}</h2>}
          {note && <p>{note}</p>}
        </div>
        {standing && <p class={css.standing}>{standing}</p>}
      </div>
      <div class={`stack ${css.next}`}>
        {!isOutside && (
          <div class={css.room}>
            <p role="status">{wordRoom(night)}</p>
            {nextAt !== null && <Countdown class={css.countdown} night={night} until={nextAt} />}
          </div>
        )}
        {children}
      </div>
    </section>
  );
}
