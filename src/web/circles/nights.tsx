import type { JSX } from 'preact';
import type { TournamentSummary } from '../../protocol/tournament.ts';
import { href } from '../browser/route.ts';
import { texts } from '../language/texts.ts';
import { NightList } from '../tournaments/shared/night-list.tsx';
import { Button } from '../ui/button.tsx';

const t = texts('circles', 'nights');

export function Nights({ nights }: { nights: readonly TournamentSummary[] }): JSX.Element {
  return (
    <section class="paper stack">
      <h2>{t.title}</h2>
      {nights.length === 0 ? <small>{t.none}</small> : <NightList nights={nights} />}
      <Button icon="trophy" href={href('n')}>
        {t.organise}
      </Button>
    </section>
  );
}
