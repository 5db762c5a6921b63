import type { JSX } from 'preact';
import type { Puzzle } from '../../../../../games/ubongo/card.ts';
import { CARDS_A_DAY } from '../../../../../games/ubongo/daily/cards-a-day.ts';
import { typicalSeconds } from '../../../../../games/ubongo/difficulty.ts';
import type { Times } from '../../../../../games/ubongo/time-trial.ts';
import { seconds } from '../../../../language/formats.ts';
import { texts } from '../../../../language/texts.ts';
import { wordResult } from '../../../../tables/daily/race-result.ts';
import { NumberTable } from '../../layout/number-table.tsx';
import { wordSeconds } from '../../phrases/names.ts';
import { GIVING_UP, leadOver, type Friend } from '../../../../../progress/daily-race.ts';
import css from './day-sheet.module.css';

const t = texts('ubongo-modes', 'daySheet');

export const nameOf = (friend: Friend): string => friend.name ?? t.friend;

/** A mark for each card, by its time beside a typical one. It shows nothing of the cards. */
export function marksOf(puzzles: readonly Puzzle[], times: Times): string {
  const mark = (time: number | null, i: number): string => {
    const pace = (time ?? 0) / 1000 / typicalSeconds(puzzles[i]!);
    return time === null ? '❌' : pace < 0.7 ? '⚡' : pace < 1.4 ? '✅' : '🐢';
  };
  return times.map(mark).join('');
}

function Best({ text, spoken }: { text: string; spoken: string }): JSX.Element {
  return (
    <span class={`badge ${css.faster}`}>
      <span aria-hidden="true">{text}</span>
      <span class="unseen">{spoken}</span>
    </span>
  );
}

export function DaySheet({
  puzzles,
  times,
  friend,
}: {
  puzzles: readonly Puzzle[];
  times: Times;
  friend: Friend | null;
}): JSX.Element {
  const columns = friend ? [times, friend.times] : [times];
  function cell(own: Times, i: number): JSX.Element {
    const time = own[i];
    const isBest =
      friend &&
      i < times.length &&
      columns.every((other) => other === own || (other[i] ?? Infinity) > (time ?? Infinity));
    const text =
      time === undefined
        ? ''
        : time === null
          ? t.gaveUp({ time: wordSeconds(GIVING_UP / 1000) })
          : seconds(time);
    return <td>{isBest ? <Best text={text} spoken={t.faster({ time: text })} /> : text}</td>;
  }
  function total(own: Times): JSX.Element {
    const isWinner =
      friend && times.length === CARDS_A_DAY && columns.some((other) => leadOver(own, other) > 0);
    const text = own.length > 0 ? wordResult(own) : '';
    return <td>{isWinner ? <Best text={text} spoken={t.wins({ result: text })} /> : text}</td>;
  }
  return (
    <NumberTable class={css.sheet}>
      <thead>
        <tr>
          <th>{t.card}</th>
          <th>{t.you}</th>
          {friend && (
            <th>
              <bdi>{nameOf(friend)}</bdi>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {puzzles.map(({ pieces }, i) => (
          <tr>
            <th scope="row">{t.pieces({ count: pieces.length })}</th>
            {columns.map((own) => cell(own, i))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t.total}</th>
          {columns.map(total)}
        </tr>
      </tfoot>
    </NumberTable>
  );
}
