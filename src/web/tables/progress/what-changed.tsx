import type { JSX } from 'preact';
import { isSettling, type Level } from '../../../progress/level/estimate.ts';
import { measureOf } from '../../../progress/level/measures.ts';
import { rivalsOf } from '../../../progress/level/rivals.ts';
import { href } from '../../browser/route.ts';
import { boxOf, loadUi } from '../../games/list.ts';
import { named, number } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { levelsOf } from '../../player/level.ts';
import { factsOf } from '../../storage/facts.ts';
import { me, type PersonId } from '../../storage/people.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useLoaded } from '../../ui/loading.tsx';
import { personAt } from '../local/connection.ts';
import type { ProgressParts } from '../shared/progress-parts.ts';
import { SeatFace } from '../shared/seat-face.tsx';
import type { Session } from '../shared/session.ts';
import { resultsOf, useAssessing } from './assessing.ts';
import { isRegular } from './rivals.tsx';
import css from './what-changed.module.css';

const t = texts('level', 'changed');
const levelTexts = texts('level', 'level');

const MOST_RIVALS = 2;

function LevelChange({ level, before }: { level: Level; before?: Level }): JSX.Element {
  const change = before ? level.rating - before.rating : 0;
  return (
    <>
      <b class={css.level}>
        {(before ? t.level : t.first)(level)}{' '}
        {change !== 0 && (
          <span class={`badge ${change > 0 ? css.up : css.down}`}>
            {change > 0 ? '+' : '−'}
            {number(Math.abs(change))}
          </span>
        )}
      </b>
      {isSettling(level) && <small>{levelTexts.unsure(level)}</small>}
    </>
  );
}

interface Props extends Pick<Session, 'view'> {
  readonly game: string;
  readonly parts: ProgressParts;
  readonly seat: number;
  readonly person: PersonId;
  readonly showsName: boolean;
}

function Changes({ view, game, parts, seat, person, showsName }: Props): JSX.Element | null {
  const { pending, failed } = useAssessing(game, [person]);
  const [all = [], levels] = [resultsOf(game, person), levelsOf(game, person)];
  const place = all.findLastIndex(([id]) => id === view.code || id.startsWith(`${view.code}.`));
  if (place < 0 || !levels) return null;
  const [id, result] = all[place]!;
  const results = all.flatMap(([, one]) => (one.game === game ? one : []));
  const at = levels.findIndex((level) => level.id === id);
  const isWeighed = factsOf(measureOf(game)!.kind, person)?.has(id);
  // The latest game's log is stored a moment after its result.
  const isAwaited = pending.includes(id) || (!isWeighed && place === all.length - 1);
  const bests = parts.bests(results, person).filter(({ setIn }) => setIn === result.code);
  const rivals = rivalsOf(results.filter(({ endedAt }) => endedAt <= result.endedAt));
  const met = rivals.filter((rival) => rival.last === result && isRegular(rival)).slice(0, MOST_RIVALS);
  return (
    <section class={`paper ${css.changes}`} aria-label={t.title({ name: view.seats[seat]!.name })}>
      <SeatFace seat={view.seats[seat]!} />
      <p role="status">
        {showsName && <bdi class={css.name}>{view.seats[seat]!.name}</bdi>}
        {at >= 0 && <LevelChange level={levels[at]!} before={levels[at - 1]} />}
        {at < 0 && failed.includes(id) && levelTexts.failed({ count: 1 })}
        {at < 0 && !failed.includes(id) && (isAwaited ? levelTexts.weighing : t.uncounted)}
      </p>
      {person === me.value && <Button icon="chart" label={t.more} href={href(game, 'progress')} />}
      {bests.length + met.length > 0 && (
        <ul class="plain">
          {bests.map((best) => (
            <li>
              <Icon name="trophy" />
              {t.best(best)}
            </li>
          ))}
          {met.map(({ name, ahead, behind, seat: theirs }) => (
            <li>
              <SeatFace seat={view.seats[theirs]!} />
              {t.against({ name: named(name), ahead, behind })}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

/** What a finished game changed for each person who played it on this device. */
export default function WhatChanged({ connection, view, mine }: Session): JSX.Element | null {
  const game = boxOf(view.game)!.id;
  const parts = useLoaded(async () => (await (await loadUi(game)).progress?.())?.parts, game);
  if (!parts) return null;
  // Online, the seats after a player's first are their guests'.
  const seats = mine.filter(
    (seat) => mine.find((one) => personAt(connection, one) === personAt(connection, seat)) === seat,
  );
  return (
    <>
      {seats.map((seat) => {
        const person = personAt(connection, seat);
        return (
          person !== null && (
            <Changes key={seat} {...{ view, game, parts, seat, person }} showsName={mine.length > 1} />
          )
        );
      })}
    </>
  );
}
