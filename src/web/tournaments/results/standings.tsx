import type { JSX } from 'preact';
import type { PlayerView, TournamentView } from '../../../tournament/view.ts';
import { texts } from '../../language/texts.ts';
import { Rank } from '../../tables/shared/rank.tsx';
import { showPoints } from '../shared/phrases.ts';
import { entriesByRound, type Entry } from './entries.ts';
import { Movement } from './movement.tsx';
import { notesOn } from './notes.ts';
import { PlayerCell, RankedList } from './ranked-list.tsx';
import css from './standings.module.css';

const t = texts('night-results', 'standings');
const notes = texts('night-results', 'notes');

function RoundPoints({ entry }: { entry: Entry | undefined }): JSX.Element {
  if (entry) return entry.mark ? <>{showPoints(entry.points)}</> : <small>{t.absent}</small>;
  return (
    <span role="img" aria-label={t.notSeated}>
      –
    </span>
  );
}

interface Props {
  readonly view: TournamentView;
  /** The player's key. */
  readonly own?: number;
  /** Each round has a column. Otherwise, it shows what the latest round changed. */
  readonly isByRound?: boolean;
}

export function Standings({ view, own, isByRound }: Props): JSX.Element {
  const rounds = entriesByRound(view);
  const columns = isByRound && rounds.length > 1 ? rounds : [];
  const shown = columns.flatMap((round) => view.standings.map(({ key }) => round.get(key)));
  const legend = [
    shown.includes(undefined) && t.notSeatedKey,
    shown.some((entry) => entry && !entry.mark) && t.absentKey,
  ].filter(Boolean);

  function cells(player: PlayerView): JSX.Element {
    const { key, rank, points } = player;
    const latest = rounds.at(-1)?.get(key);
    const isAbsent = columns.length === 0 && latest && !latest.mark;
    const note = [...notesOn(view, player, notes), ...(isAbsent ? [t.absent] : [])].join(' · ');
    return (
      <>
        <td class={css.rank}>
          {rounds.length > 0 && <Rank value={rank} isWinner={rank === 1 && points > 0} />}
        </td>
        <PlayerCell player={player} isOwn={key === own} note={note} />
        {!isByRound && (
          <td class={css.round}>
            <Movement player={player} />{' '}
            {rounds.length > 1 && latest?.mark && `+${showPoints(latest.points)}`}
          </td>
        )}
        <td>
          <b>{showPoints(points)}</b>
        </td>
        {columns.map((round) => (
          <td class={css.round}>
            <RoundPoints entry={round.get(key)} />
          </td>
        ))}
      </>
    );
  }

  const unseen = (heading: string): JSX.Element => (
    <th scope="col">
      <span class="unseen">{heading}</span>
    </th>
  );
  const head = (
    <>
      {unseen(t.rank)}
      {unseen(t.player)}
      {!isByRound && unseen(t.latest)}
      <th scope="col">{t.points}</th>
      {columns.map((_, index) => (
        <th scope="col" aria-label={t.round({ n: index + 1 })} title={t.round({ n: index + 1 })}>
          {t.shortRound({ n: index + 1 })}
        </th>
      ))}
    </>
  );
  return (
    <section class={`paper ${css.standings}`}>
      <h2>{t.standings}</h2>
      <RankedList label={t.standings} head={head} rows={view.standings} own={own} cells={cells} />
      {legend.length > 0 && <small>{legend.join(' ')}</small>}
    </section>
  );
}
