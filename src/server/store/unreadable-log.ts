import { gameOrModeNamed } from '../../games/list.ts';
import { stateAfter } from '../../table/advance.ts';
import type { TableEvent } from '../../table/event.ts';
import { advance } from '../../tournament/advance.ts';
import type { TournamentEvent } from '../../tournament/event.ts';
import type { TournamentState } from '../../tournament/state.ts';
import { LOGS, logsIn } from './damage.ts';
import { rowsOf, textOf, type SqliteFile } from './libsql.ts';

/** The number of the last event, once the log has been played as a server would on loading it. */
function replay(game: string | null, events: unknown[]): number | undefined {
  if (game !== null) return stateAfter(gameOrModeNamed(game)!, null, events as TableEvent[]).n;
  return (events as TournamentEvent[]).reduce<TournamentState | null>(advance, null)?.n;
}

/** The code of the first table or tournament that a server could not load, or null. */
export function unreadableLog(file: SqliteFile): string | null {
  for (const kind of logsIn(file)) {
    const bodies = file
      .prepare(`select cast(body as blob) from ${LOGS[kind]} where code = ? order by n`)
      .raw();
    const headers = `select cast(code as blob), n, cast(${kind === 'tables' ? 'game' : 'null'} as blob) from ${kind}`;
    for (const [stored, n, game] of rowsOf(file, headers)) {
      const code = textOf(stored);
      try {
        const events = (bodies.all([code]) as unknown[][]).map(([body]): unknown => JSON.parse(textOf(body)));
        if (replay(game === null ? null : textOf(game), events) !== n) return code;
      } catch {
        return code;
      }
    }
  }
  return null;
}
