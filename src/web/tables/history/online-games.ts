// The player's online games and invitations, kept live while a list of them is on screen.
import { computed, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { myTables } from '../../../client/http.ts';
import { hasResigned, isMyTurn, isRematchOffer } from '../../../protocol/my-table.ts';
import type { MyTable, ReceivedInvitation } from '../../../protocol/routes.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { BASE, HAS_SERVER } from '../../browser/route.ts';
import { noteRefusal, token } from '../../player/token.ts';
import type { ListedGame } from './game-row.tsx';

/** The latest list of the present person's tables. Null until the server has given one. */
export const onlineTables = signal<readonly MyTable[] | null>(null);
const invitations = signal<readonly ReceivedInvitation[]>([]);
const isUnreachable = signal(false);
/** The games that have ended under the player's eyes, since this list was opened. */
const justEnded = signal<readonly string[]>([]);
/** How many lists the socket has brought. */
let updates = 0;

computed(() => token.value).subscribe(() => {
  onlineTables.value = null;
  invitations.value = [];
  isUnreachable.value = false;
});

/** A hidden or offline page holds no socket. */
const isAwake = signal(true);
const noteAwake = (): void => void (isAwake.value = !document.hidden && navigator.onLine);
for (const type of ['visibilitychange', 'online', 'offline']) addEventListener(type, noteAwake);
noteAwake();

/** One request shows the list sooner than the socket's code can be fetched. */
async function fetchTables(asker: string): Promise<void> {
  const before = updates;
  const tables = navigator.onLine ? await myTables(BASE, asker) : null;
  if (asker !== token.value || updates !== before) return;
  isUnreachable.value = !tables || isRefusal(tables);
  if (isRefusal(tables)) noteRefusal(asker, tables);
  else if (tables) onlineTables.value = tables;
}

/** Returns a function that stops it. */
function watch(asker: string): () => void {
  let playing: readonly string[] = [];
  let isWanted = true;
  let stop: (() => void) | undefined;
  void import('../online/live-lists.ts').then(
    ({ watchLists }) => {
      if (!isWanted) return;
      stop = watchLists(
        asker,
        (lists) => {
          if (asker !== token.value) return;
          const ended = lists.tables.filter(({ code, phase }) => phase === 'over' && playing.includes(code));
          playing = lists.tables.filter(({ phase }) => phase === 'playing').map(({ code }) => code);
          updates++;
          justEnded.value = [...justEnded.value, ...ended.map(({ code }) => code)];
          isUnreachable.value = false;
          onlineTables.value = lists.tables;
          invitations.value = lists.invitations;
        },
        (refusal) => {
          if (asker === token.value) isUnreachable.value = true;
          noteRefusal(asker, refusal);
        },
      );
    },
    // The list stays as the request gave it.
    () => undefined,
  );
  return () => {
    isWanted = false;
    stop?.();
  };
}

function listedTable(table: MyTable): ListedGame {
  const isNews = table.unseen === true || justEnded.value.includes(table.code);
  return {
    ...table,
    source: 't',
    isMyTurn: isMyTurn(table),
    isLobby: table.phase === 'lobby',
    hasResigned: hasResigned(table),
    isRematchOffer: isRematchOffer(table),
    hasJustEnded: isNews && !hasResigned(table),
  };
}

function listedInvitation({ from, invitedAt, ...table }: ReceivedInvitation): ListedGame {
  const nobody = { players: [], levels: [], scores: [], winners: [] };
  return { ...table, ...nobody, source: 't', updatedAt: invitedAt, isLobby: true, invitedBy: from };
}

/** Null where the server cannot be reached. A new `version` asks it again. */
export function useOnlineGames(version: number): ListedGame[] | null {
  const asker = HAS_SERVER ? token.value : null;
  useEffect(() => void (asker !== null && fetchTables(asker)), [asker, version]);
  useEffect(() => (asker !== null && isAwake.value ? watch(asker) : undefined), [asker, isAwake.value]);
  useEffect(() => () => void (justEnded.value = []), []);
  if (isUnreachable.value) return null;
  const tables = onlineTables.value ?? [];
  const open = invitations.value.filter(({ code }) => !tables.some((table) => table.code === code));
  return [...open.map(listedInvitation), ...tables.map(listedTable)];
}
