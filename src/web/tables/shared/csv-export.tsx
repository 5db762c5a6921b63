import type { JSX } from 'preact';
import { download } from '../../browser/share.ts';
import { csvSeparator } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { Button } from '../../ui/button.tsx';
import { SEPARATORS, type Separator } from './csv.ts';

const t = texts('tables', 'csvExport');

interface Props {
  /** Without its extension. */
  readonly fileName: string;
  csvWith(separator: Separator): string;
}

/** The language's own separator comes first. The other is for a spreadsheet that is set to another language. */
export function CsvExport({ fileName, csvWith }: Props): JSX.Element {
  const separators = csvSeparator() === SEPARATORS[0] ? SEPARATORS : SEPARATORS.toReversed();
  return (
    <details class="paper">
      <summary>{t.title}</summary>
      <div class="stack">
        {separators.map((separator) => (
          <Button icon="download" onClick={() => download(`${fileName}.csv`, 'text/csv', csvWith(separator))}>
            {separator === ',' ? t.withCommas : t.withSemicolons}
          </Button>
        ))}
      </div>
    </details>
  );
}
