import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { roundRules } from '../../../games/rounds.ts';
import type { RoundView, TournamentView } from '../../../tournament/view.ts';
import { loadTableUi } from '../../games/list.ts';
import { texts } from '../../language/texts.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Lazy, useLoaded } from '../../ui/loading.tsx';
import { RoundRows } from '../programme/round-rows.tsx';
import { explainFormat, wordRoundNumber } from '../shared/phrases.ts';

const t = texts('night', 'status');

/** The next round and its rules. Showing it fetches its screens and texts, so that its board can come at once. */
export function UpNext({ view, round }: { view: TournamentView; round: RoundView }): JSX.Element {
  const game = roundRules(round)!.game.id;
  const ui = useLoaded(() => loadTableUi(game).catch(() => undefined), game);
  const [showsRules, setShowsRules] = useState(false);
  return (
    <section class="paper stack">
      <div>
        <h2>{t.upNext}</h2>
        <small>{wordRoundNumber(view, round)}</small>
      </div>
      <RoundRows
        rounds={[round]}
        buttons={() => (
          <Button icon="book" label={t.rules} disabled={!ui} onClick={() => setShowsRules(true)} />
        )}
      />
      <small>{explainFormat(round)}</small>
      {ui && showsRules && (
        <Dialog title={t.rules} onClose={() => setShowsRules(false)}>
          <Lazy load={ui.rules} path={[]} />
        </Dialog>
      )}
    </section>
  );
}
