import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { isRefusal, refuse } from '../../../table/refusal.ts';
import type { TableView } from '../../../table/view.ts';
import { OVERDUE_AFTER, useElapsed } from '../../browser/elapsed.ts';
import { cue } from '../../browser/sound.ts';
import { toast } from '../../browser/toast.ts';
import { list, named } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { Presence } from '../../tables/online/index.ts';
import { Playing } from '../../tables/play/playing.tsx';
import { useEnding } from '../../tables/play/use-ending.ts';
import { useSession } from '../../tables/play/use-session.ts';
import { RefusalPage } from '../../tables/shared/refusal-page.tsx';
import { Loading } from '../../ui/loading.tsx';
import type { Night } from '../shared/use-tournament.ts';
import { wordStanding } from './own-standing.ts';
import type { OwnTable } from './use-own-table.ts';

const t = texts('night', 'status');

/** It covers the top of the board, where a card may be, so the player's first press hides it sooner. */
const ROUND_NAMED_FOR = 3000;
const PRESSES = ['pointerdown', 'keydown'];

interface Props {
  readonly night: Night;
  readonly table: OwnTable;
  /** The organiser's buttons. */
  readonly children: ComponentChildren;
  /** The board has nothing more to show. */
  onEnd(): void;
}

function Board({ night, table, view, children, onEnd }: Props & { view: TableView }): JSX.Element {
  const { connection, code, seat } = table;
  const session = useSession({
    source: 't',
    connection,
    view,
    status: connection.status,
    isTelevision: false,
  });
  const { showsBoard, showResults } = useEnding(view, session);
  const isPlaying = showsBoard && !view.seats[seat]!.resigned;
  useLayoutEffect(() => void (isPlaying || onEnd()), [isPlaying]);
  const round = night.view.rounds.find(({ tables }) => tables.includes(code));
  // The board has rounds of its own.
  const title =
    round && t.tonight({ n: night.view.rounds.indexOf(round) + 1, count: night.view.rounds.length });
  useEffect(() => {
    if (!title || !isPlaying) return undefined;
    const rivals = view.seats.toSpliced(seat, 1).map(({ name }) => named(name));
    const hide = toast(
      rivals.length > 0 ? t.against({ round: title, names: list(rivals) }) : t.againstAll({ round: title }),
      ROUND_NAMED_FOR,
    );
    cue('go');
    for (const type of PRESSES) addEventListener(type, hide, { capture: true, once: true });
    return () => PRESSES.forEach((type) => removeEventListener(type, hide, true));
  }, [round?.key]);
  if (!session || !isPlaying) return <Loading />;
  const nightActions = (
    <>
      {children}
      <p class="centred">
        <b>{title}</b>
        <small>{wordStanding(night)}</small>
      </p>
    </>
  );
  return (
    <>
      <Playing {...session} showResults={showResults} nightActions={nightActions} />
      <Presence {...session} />
    </>
  );
}

/** The player's own game, inside the night's page. */
export function NightTable(props: Props): JSX.Element {
  const { view, status } = props.table.connection;
  const isOverdue = useElapsed(true, OVERDUE_AFTER);
  if (isRefusal(status)) return <RefusalPage refusal={status} />;
  if (view) return <Board {...props} view={view} />;
  return isOverdue ? <RefusalPage refusal={refuse('unreachable')} /> : <Loading text={t.toTable} />;
}
