import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { createTable, listTables, playNow } from '../../../client/http.ts';
import { gameNamed } from '../../../games/list.ts';
import type { TableSummary } from '../../../protocol/routes.ts';
import { isRefusal, type Refusal } from '../../../table/refusal.ts';
import { Button } from '../../ui/button.tsx';
import { BASE, go, route } from '../../browser/route.ts';
import { list, named } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { loadRating } from '../../player/level.ts';
import { checkLock, noteLock } from '../../player/pass.ts';
import { withPassphrase } from '../../player/with-passphrase.ts';
import { showRefusal } from '../shared/refusals.ts';
import { offeredSeats, wantedSeats } from './wanted-seats.ts';
import { JoinButton } from './join.tsx';
import { useNameField } from './name-field.tsx';
import { PaceChoice } from './pace-choice.tsx';
import { offerNotifications } from './subscription.ts';

const t = texts('online', 'newTable');
const pace = texts('online', 'pace');

const REFRESH = 5000;

function usePublicTables(game: string): readonly TableSummary[] {
  const [tables, setTables] = useState<readonly TableSummary[]>([]);
  useEffect(() => {
    async function look(): Promise<void> {
      if (document.hidden || !navigator.onLine || (await checkLock())) return;
      const all = await listTables(BASE);
      noteLock(all);
      setTables(isRefusal(all) ? [] : all);
    }
    void look();
    const timer = setInterval(() => void look(), REFRESH);
    return () => clearInterval(timer);
  }, []);
  return tables.filter((table) => table.game === game && table.players.length > 0);
}

/** The ways into an online game. Its options are set in the lobby, starting from these. */
export default function NewTable({ game, options }: { game: string; options: unknown }): JSX.Element {
  const [nameField, askName] = useNameField();
  const [isBusy, setBusy] = useState(false);
  const [isSlow, setSlow] = useState(false);
  const tables = usePublicTables(game);
  const settings = isSlow ? { clock: null } : {};

  async function enter(
    find: () => Promise<{ code: string } | Refusal>,
    { anyWillDo = false, slow = false },
  ): Promise<void> {
    if (!askName()) return;
    if (slow) offerNotifications();
    setBusy(true);
    const here = route.peek();
    const table = await withPassphrase(find);
    if (route.peek() !== here) return;
    setBusy(false);
    if (isRefusal(table)) return showRefusal(table);
    wantedSeats.add(table.code);
    if (anyWillDo) offeredSeats.add(table.code);
    go('t', table.code);
  }

  return (
    <>
      {nameField}
      {!gameNamed(game)!.simultaneous && <PaceChoice isSlow={isSlow} onChange={setSlow} />}
      <Button
        kind="primary"
        icon="plus"
        disabled={isBusy}
        onClick={() => enter(() => createTable(BASE, { game, options, settings }), { slow: isSlow })}
      >
        {t.open}
      </Button>
      <div class="row filled">
        {!isSlow && (
          <Button
            icon="play"
            disabled={isBusy}
            onClick={() =>
              enter(async () => playNow(BASE, game, await loadRating(game)), { anyWillDo: true })
            }
          >
            {t.now}
          </Button>
        )}
        <JoinButton />
      </div>
      {tables.length > 0 && <h2>{t.waiting}</h2>}
      {tables.map((table) => (
        <div key={table.code} class="row spread">
          <span class="stack">
            {list(table.players.map(named))} ({table.players.length}/{table.capacity})
            {table.slow && <small>{pace.slow}</small>}
          </span>
          <Button onClick={() => enter(() => Promise.resolve(table), table)}>{t.sit}</Button>
        </div>
      ))}
    </>
  );
}
