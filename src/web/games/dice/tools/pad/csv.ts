import type { Texts } from '../../../../../i18n/catalogue.ts';
import { csvOf, type Separator } from '../../../../tables/shared/csv.ts';
import type { Column } from '../../sheet/column.ts';

interface CsvFormat {
  readonly headings: Texts['dice-tools']['csvHeadings'];
  readonly separator: Separator;
}

/** A row for each round. */
export function makeCsv(
  names: readonly string[],
  columns: readonly Column[],
  rounds: number,
  { headings, separator }: CsvFormat,
): string {
  const ofPlayers = names.flatMap((name) => [headings.points({ name }), headings.total({ name })]);
  const head = [headings.round, ...ofPlayers];
  const totals = names.map(() => 0);
  const rows = Array.from({ length: rounds }, (_, i) => [
    i + 1,
    ...columns.flatMap<number | null>((column, seat) => {
      const entry = column[i];
      return entry ? [entry.points, (totals[seat]! += entry.points)] : [null, null];
    }),
  ]);
  return csvOf([head, ...rows], separator);
}
