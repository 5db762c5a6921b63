import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RoundView, TournamentView } from '../../../tournament/view.ts';
import { texts } from '../../language/texts.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Lazy } from '../../ui/loading.tsx';
import { RoundRows } from '../programme/round-rows.tsx';
import { explainFormat, wordRoundNumber } from '../shared/phrases.ts';
import { useScreensOf } from './use-screens.ts';

const t = texts('night', 'status');

/** The next round and its rules. */
export function UpNext({ view, round }: { view: TournamentView; round: RoundView }): JSX.Element {
  const ui = useScreensOf(round);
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
