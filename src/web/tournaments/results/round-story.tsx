import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RoundView, TournamentView } from '../../../tournament/view.ts';
import { href } from '../../browser/route.ts';
import { named } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { Button } from '../../ui/button.tsx';
import { showPoints } from '../shared/phrases.ts';
import { useRoundUi } from '../shared/round-ui.ts';
import { byKey, entriesOf, type Entry } from './entries.ts';
import { Highlight } from './highlight.tsx';
import { PlayerCell, RankedList } from './ranked-list.tsx';
import css from './round-story.module.css';

const t = texts('night-results', 'round');
const standings = texts('night-results', 'standings');

/** With more tables than this, the others wait behind a button. */
const FIRST_TABLES = 4;

interface Props {
  readonly view: TournamentView;
  readonly round: RoundView;
  /** The player's key. */
  readonly own?: number;
}

const replayOf = (round: RoundView, table: number): string => href('t', round.tables[table]!, 'replay');

/** Some of a round's players, with their scores and their points. One who played alone has a replay of their own. */
function Scores({
  view,
  round,
  own,
  label,
  entries,
}: Props & { label: string; entries: Entry[] }): JSX.Element {
  const ui = useRoundUi(round);
  const players = byKey(view.standings);
  function cells({ key, table, mark, points }: Entry): JSX.Element {
    const player = players.get(key);
    const score = mark ? (ui?.wordMark(mark, round.options) ?? '') : standings.absent;
    return (
      <>
        <PlayerCell player={player} isOwn={key === own} note={score} />
        <td>
          <b>+{showPoints(points)}</b>
        </td>
        {round.format === 'duplicate' && (
          <td>
            <Button
              kind="quiet"
              icon="history"
              label={t.replayPlayer({ name: player ? named(player.name) : t.removed })}
              href={replayOf(round, table)}
            />
          </td>
        )}
      </>
    );
  }
  return <RankedList label={label} rows={entries} own={own} cells={cells} />;
}

function Tables(props: Props): JSX.Element {
  const { round, own } = props;
  const [showsAll, setShowsAll] = useState(round.tables.length <= FIRST_TABLES);
  const entries = entriesOf(round);
  const ownTable = entries.find(({ key }) => key === own)?.table;
  const tables = [...round.tables.keys()].sort((a, b) => Number(b === ownTable) - Number(a === ownTable));
  return (
    <>
      <div class={css.tables}>
        {tables.slice(0, showsAll ? Infinity : FIRST_TABLES).map((table) => {
          const n = table + 1;
          return (
            <div key={table} class={`paper ${css.card}`}>
              <div class="row spread">
                <b>{t.table({ n })}</b>
                <Button
                  kind="quiet"
                  icon="history"
                  label={t.replayTable({ n })}
                  href={replayOf(round, table)}
                >
                  {t.replay}
                </Button>
              </div>
              <Scores
                {...props}
                label={t.table({ n })}
                entries={entries.filter((one) => one.table === table)}
              />
            </div>
          );
        })}
      </div>
      {!showsAll && (
        <Button onClick={() => setShowsAll(true)}>{t.allTables({ count: tables.length })}</Button>
      )}
    </>
  );
}

/** How a round that is over went: where it split the room, everyone's score, and each game's replay. */
export function RoundStory(props: Props): JSX.Element {
  const { view, round } = props;
  return (
    <div class="stack" key={round.key}>
      <Highlight view={view} round={round} class="paper" />
      {round.format === 'tables' ? (
        <Tables {...props} />
      ) : (
        <div class={`paper ${css.card}`}>
          <b>{t.room}</b>
          <Scores {...props} label={t.room} entries={entriesOf(round)} />
        </div>
      )}
    </div>
  );
}
