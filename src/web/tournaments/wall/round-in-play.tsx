import type { JSX } from 'preact';
import { leadOver } from '../../../table/game.ts';
import type { PlayerView, RoundView } from '../../../tournament/view.ts';
import { number } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { SeatFace } from '../../tables/shared/seat-face.tsx';
import { Icon } from '../../ui/icon.tsx';
import { byKey } from '../results/entries.ts';
import { explainFormat, wordRound, wordRoundNumber } from '../shared/phrases.ts';
import { progressIn } from '../shared/rounds.ts';
import type { Night } from '../shared/use-tournament.ts';
import { Frame } from './frame.tsx';
import { PagedGrid } from './paged-grid.tsx';
import css from './round-in-play.module.css';

const t = texts('night-results', 'wall');
const roundTexts = texts('night-results', 'round');

/** Few players leave more room for their names. */
const aloneAmong = (count: number) => ({ width: count > 28 ? 9 : 11, height: 2.4, mostScale: 2 });
const tableOf = (seats: number) => ({ width: 11, height: 2.9 + 1.5 * seats, mostScale: 1.8 });

interface Table {
  /** Its place among the round's tables. */
  readonly key: number;
  readonly percent: number;
  /** Without those who have been removed. */
  readonly seats: readonly { player: PlayerView; score: number; tieBreak?: number; isOffline: boolean }[];
}

function tablesOf({ view, activity }: Night, round: RoundView): Table[] {
  const players = byKey(view.standings);
  const progress = progressIn({ activity }, round);
  return round.seats
    .map((keys, table) => ({
      key: table,
      percent: progress[table]?.percent ?? 0,
      seats: keys.flatMap((key, seat) => {
        const player = players.get(key);
        const [score = 0, tieBreak] = [progress[table]?.scores?.[seat], progress[table]?.tieBreaks?.[seat]];
        return player ? { player, score, tieBreak, isOffline: activity.offline.includes(key) } : [];
      }),
    }))
    .filter(({ seats }) => seats.length > 0);
}

function Bar({ percent }: { percent: number }): JSX.Element {
  return (
    <span class={css.bar} role="progressbar" aria-label={t.progress} aria-valuenow={percent}>
      <i style={{ width: `${percent}%` }} />
    </span>
  );
}

function Face({ player, isOffline }: Table['seats'][number]): JSX.Element {
  return (
    <span class={css.face} data-away={isOffline || player.left}>
      <SeatFace seat={player} />
      {isOffline && <span class="unseen">({t.offline}) </span>}
    </span>
  );
}

function TableCard({ table: { key, percent, seats } }: { table: Table }): JSX.Element {
  const leaders = seats.filter((own) => own.score > 0 && seats.every((other) => leadOver(own, other) >= 0));
  return (
    <div class={css.table} data-done={percent === 100 || undefined}>
      <p class={css.heading}>
        <b>{roundTexts.table({ n: key + 1 })}</b>
        <Bar percent={percent} />
        <Icon name="check" class={css.tick} />
      </p>
      {seats.map((seat) => (
        <p key={seat.player.key} class={css.seat}>
          <Face {...seat} />
          <bdi>{seat.player.name}</bdi>
          <span class="unseen">: </span>
          <b data-leads={leaders.includes(seat) || undefined}>{number(seat.score)}</b>
        </p>
      ))}
    </div>
  );
}

/** Only how far they are: anything more would tell the others what the dice or the cards allow. */
function PlayerCard({ table: { percent, seats } }: { table: Table }): JSX.Element {
  return (
    <div class={css.alone} data-done={percent === 100 || undefined}>
      <Face {...seats[0]!} />
      <span class={css.lane}>
        <bdi>{seats[0]!.player.name}</bdi>
        <Bar percent={percent} />
      </span>
      <Icon name="check" class={css.tick} />
    </div>
  );
}

export function RoundInPlay({ night, round }: { night: Night; round: RoundView }): JSX.Element {
  const tables = tablesOf(night, round);
  const isAlone = round.format === 'duplicate';
  const tally = { done: tables.filter(({ percent }) => percent === 100).length, count: tables.length };
  const isCounting = round.phase === 'ending' || tally.done === tally.count;
  const footer = (
    <p class={css.footer}>
      {!night.view.paused && <span>{explainFormat(round)}</span>}
      <b>{isCounting ? t.counting : isAlone ? t.playersDone(tally) : t.tablesDone(tally)}</b>
    </p>
  );
  const cell = isAlone
    ? aloneAmong(tables.length)
    : tableOf(Math.max(...round.seats.map(({ length }) => length)));
  return (
    <Frame
      night={night}
      game={round.game}
      title={wordRoundNumber(night.view, round)}
      subtitle={wordRound(round)}
      footer={footer}
    >
      <PagedGrid label={isAlone ? t.players : t.tables} items={tables} cell={cell}>
        {(table) => (isAlone ? <PlayerCard table={table} /> : <TableCard table={table} />)}
      </PagedGrid>
    </Frame>
  );
}
