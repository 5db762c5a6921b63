import type { JSX } from 'preact';
import type { Millis } from '../../../table/game.ts';
import type { PlayerView, TournamentView } from '../../../tournament/view.ts';
import { useElapsed } from '../../browser/elapsed.ts';
import { isStill } from '../../browser/motion.ts';
import { texts } from '../../language/texts.ts';
import { SeatFace } from '../../tables/shared/seat-face.tsx';
import { byKey, entriesOf, type Entry } from '../results/entries.ts';
import { Movement } from '../results/movement.tsx';
import { showPoints } from '../shared/phrases.ts';
import { lastRoundOver } from '../shared/rounds.ts';
import { PagedGrid } from './paged-grid.tsx';
import css from './moving-standings.module.css';

const t = texts('night-results', 'standings');

const ROW = { width: 20.5, height: 1.8, mostScale: 1.7 };
/** Halfway through the rows' slide. */
const NUMBERS_CHANGE_AFTER: Millis = 1900;

function Row({ player, entry }: { player: PlayerView; entry: Entry | undefined }): JSX.Element {
  const hasMoved = useElapsed(true, NUMBERS_CHANGE_AFTER) || isStill();
  const rank = hasMoved ? player.rank : player.before;
  const points = hasMoved ? player.points : Math.abs(player.points - (entry?.points ?? 0));
  return (
    <div class={css.row} data-left={player.left}>
      <b class={css.rank} data-rank={points > 0 ? rank : undefined}>
        {rank}
      </b>
      <SeatFace seat={player} />
      <bdi>{player.name}</bdi>
      <span>{hasMoved && <Movement player={player} />}</span>
      <small>{entry && (entry.mark ? `+${showPoints(entry.points)}` : t.absent)}</small>
      <b key={points} class={css.points}>
        {showPoints(points)}
      </b>
    </div>
  );
}

/** Each page opens as it stood before the latest round, and its rows then slide to their new places. */
export function MovingStandings({ view, onEnd }: { view: TournamentView; onEnd(): void }): JSX.Element {
  const entries = byKey(entriesOf(lastRoundOver(view)!));
  const before = view.standings.toSorted((a, b) => (a.before ?? 0) - (b.before ?? 0) || a.key - b.key);
  return (
    <PagedGrid label={t.standings} items={view.standings} before={before} cell={ROW} onEnd={onEnd}>
      {(player) => <Row player={player} entry={entries.get(player.key)} />}
    </PagedGrid>
  );
}
