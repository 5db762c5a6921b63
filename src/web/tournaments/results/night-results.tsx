import type { JSX } from 'preact';
import type { Mark } from '../../../table/round-rules.ts';
import type { RoundView, TournamentView } from '../../../tournament/view.ts';
import { titleOf } from '../../games/list.ts';
import { areaTexts } from '../../language/texts.ts';
import { CsvExport } from '../../tables/shared/csv-export.tsx';
import { useRoundUis } from '../shared/round-ui.ts';
import { standingsCsv } from './csv.ts';
import { NightPodium } from './night-podium.tsx';
import { PastRounds } from './past-rounds.tsx';
import { Standings } from './standings.tsx';

const catalogue = areaTexts('night-results');

function Export({ view }: { view: TournamentView }): JSX.Element | null {
  const t = catalogue();
  const worded = view.rounds.filter(({ marks }) =>
    marks?.flat().some((mark) => mark?.tieBreak !== undefined),
  );
  const uiOf = useRoundUis(worded.map(({ game }) => game));
  if (!uiOf) return null;
  const wordMark = (round: RoundView, mark: Mark): string => uiOf(round).wordMark(mark, round.options);
  return (
    <CsvExport
      fileName={t.csv.fileName({ code: view.code })}
      csvWith={(separator) => standingsCsv(view, { t, separator, titleOf, wordMark })}
    />
  );
}

/** All that the rounds which are over have given. The podium waits for the end of the night. */
export function NightResults({ view, own }: { view: TournamentView; own?: number }): JSX.Element {
  const t = catalogue();
  return (
    <div class="columns">
      <div class="stack">
        {view.phase === 'over' && <NightPodium standings={view.standings} own={own} />}
        <Standings view={view} own={own} isByRound />
        <small>
          {t.results.scoring} {t.results.tieBreaks}
        </small>
      </div>
      <div class="stack">
        <PastRounds view={view} own={own} />
        <Export view={view} />
      </div>
    </div>
  );
}
