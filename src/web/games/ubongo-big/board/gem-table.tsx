import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { PRIZES } from '../../../../games/ubongo-big/bag.ts';
import type { BigMove } from '../../../../games/ubongo-big/move.ts';
import { rowsInReach } from '../../../../games/ubongo-big/rows.ts';
import { GemBag } from '../gems/gem-bag.tsx';
import { GemRows } from '../gems/gem-rows.tsx';
import { Holdings } from '../gems/holdings.tsx';
import { chooserOf, choosersOf } from '../phrases/turns.ts';
import type { BigProps } from './props.ts';
import css from './gem-table.module.css';

/** A finger that has just laid its last piece must not choose a row. */
const SETTLING = 400;
/** Round one screen, nor must one that comes just too late for its own turn choose for the next player. */
const HANDING_OVER = 800;

/** The rows or the bag, for whoever on this screen is to choose from them. */
export function Supply(props: BigProps): JSX.Element {
  const { view, play, mine, now, move } = props;
  const { round, last } = play;
  const supply = play.supply!;
  const seat = chooserOf(props);
  const place = round.phase === 'taking' ? round.place : null;
  const shownAt = useMemo(now, [play.played, place]);
  const wait =
    place === null ? 0 : place === 0 ? SETTLING : mine.includes(last!.order[place - 1]!) ? HANDING_OVER : 0;
  const isSettling = (): boolean => Math.abs(now() - shownAt) < wait;
  // After a pause, the choice takes the focus again.
  const send =
    seat !== undefined && mine.includes(seat) && !view.clock.paused
      ? (chosen: BigMove) => void (isSettling() || move(seat, chosen))
      : undefined;
  if (supply.rule === 'bag') {
    const prizesGone =
      round.phase === 'taking' ? round.place : last && round.phase !== 'ready' ? PRIZES.length : 0;
    return (
      <GemBag
        key={seat}
        supply={supply}
        prizesGone={prizesGone}
        onDraw={send && (() => send({ type: 'draw' }))}
      />
    );
  }
  const turn =
    round.phase === 'taking'
      ? { seat: round.seat, reach: rowsInReach(supply.pawns[round.seat]!, round.place) }
      : send && { seat: seat!, reach: [...supply.rows.keys()] };
  return (
    <GemRows
      supply={supply}
      seats={view.seats}
      turn={turn}
      isPlayed={mine.length > 0 && round.phase !== 'racing'}
      onChoose={send && ((row) => send({ type: 'pawn', row }))}
    />
  );
}

/** The gems to be won, and those that have been. It fills its parent, which is a size container. */
export function GemTable(props: BigProps): JSX.Element {
  const { view, play } = props;
  return (
    <div class={css.table} style={{ '--seats': view.seats.length }}>
      <div class={`paper ${css.holdings}`}>
        <Holdings
          view={view}
          play={play}
          next={choosersOf(props)}
          showsRound={play.round.phase !== 'ready'}
        />
      </div>
      <div class={css.supply}>
        <Supply {...props} />
      </div>
    </div>
  );
}
