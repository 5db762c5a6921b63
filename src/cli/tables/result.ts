import { excerpt } from '../../notation/input-error.ts';
import { MAX_NAME_LENGTH } from '../../table/name.ts';
import { summaryOf } from '../../table/replay.ts';
import type { TableView } from '../../table/view.ts';
import type { TournamentView } from '../../tournament/view.ts';
import { texts } from '../language.ts';
import { paint, printJson } from '../terminal.ts';

export function printResult(view: TableView, json = false): void {
  const summary = summaryOf(view);
  if (json) return printJson(summary);
  const { players, scores, winners } = summary;
  // The name comes last, where neither its width nor its direction can disturb the columns.
  players.forEach((name, seat) => {
    const shown = excerpt(name, MAX_NAME_LENGTH);
    const label = view.seats[seat]!.resigned ? texts.replay.resigned({ name: shown }) : shown;
    const line = `${String(scores[seat]).padStart(4)}  ${label}`;
    console.log(winners.includes(seat) ? paint('1;33', `★${line}`) : ` ${line}`);
  });
  if (view.phase !== 'over') console.log(texts.replay.notOver);
}

export function printStandings(view: TournamentView, json: boolean): void {
  if (json) return printJson(view);
  for (const { rank, points, name } of view.standings) {
    const line = `${String(rank).padStart(3)}.${String(Math.round(points)).padStart(6)}  ${excerpt(name, MAX_NAME_LENGTH)}`;
    console.log(rank === 1 ? paint('1;33', `★${line}`) : ` ${line}`);
  }
}
