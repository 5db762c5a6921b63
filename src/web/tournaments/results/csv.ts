import type { Texts } from '../../../i18n/catalogue.ts';
import type { Mark } from '../../../table/round-rules.ts';
import type { PlayerView, RoundView, TournamentView } from '../../../tournament/view.ts';
import { csvOf, type Cell, type Separator } from '../../tables/shared/csv.ts';
import { byKey, entriesOf, roundsOver } from './entries.ts';
import { notesOn } from './notes.ts';

interface CsvFormat {
  readonly t: Texts['night-results'];
  readonly separator: Separator;
  titleOf(game: string): string;
  wordMark(round: RoundView, mark: Mark): string;
}

type Column = [heading: string, cell: (player: PlayerView) => Cell | undefined];

const hundredths = (value: number | undefined): number | undefined => value && Math.round(value * 100) / 100;

/** A row for each player. A round's cells are empty where they had no seat, and its score where they were absent. */
export function standingsCsv(view: TournamentView, { t, separator, titleOf, wordMark }: CsvFormat): string {
  const ofRounds = roundsOver(view).flatMap((round, index): Column[] => {
    const [n, entries] = [index + 1, byKey(entriesOf(round))];
    const time: Column = [
      t.csv.time({ n }),
      ({ key }) => {
        const millis = entries.get(key)?.mark?.time;
        return millis && millis / 1000;
      },
    ];
    // A tie-break's number only orders the players, and would mean nothing to a reader.
    const tieBreak: Column = [
      t.csv.tieBreak({ n }),
      ({ key }) => {
        const mark = entries.get(key)?.mark;
        return mark && wordMark(round, mark);
      },
    ];
    const has = (part: keyof Mark): boolean =>
      [...entries.values()].some(({ mark }) => mark?.[part] !== undefined);
    return [
      [t.csv.points({ n }), ({ key }) => hundredths(entries.get(key)?.points)],
      [t.csv.score({ n, game: titleOf(round.game) }), ({ key }) => entries.get(key)?.mark?.score],
      ...(has('tieBreak') ? [tieBreak] : []),
      ...(has('time') ? [time] : []),
    ];
  });
  const columns: Column[] = [
    [t.standings.rank, ({ rank }) => rank],
    [t.standings.player, ({ name }) => name],
    [t.standings.points, ({ points }) => hundredths(points)],
    [t.csv.wins, ({ wins }) => wins],
    ...ofRounds,
    [t.csv.notes, (player) => notesOn(view, player, t.notes).join(' · ') || null],
  ];
  const rows = view.standings.map((player) => columns.map(([, cell]) => cell(player) ?? null));
  return csvOf([columns.map(([heading]) => heading), ...rows], separator);
}
