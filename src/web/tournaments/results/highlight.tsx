import type { JSX } from 'preact';
import type { RoundView, TournamentView } from '../../../tournament/view.ts';
import { useLoaded } from '../../ui/loading.tsx';
import { useRoundUi } from '../shared/round-ui.ts';
import { byKey } from './entries.ts';

interface Props {
  readonly view: TournamentView;
  readonly round: RoundView;
  readonly class?: string;
}

/** Where a round split the room, as its game draws it. Nothing, for a round that has no such figure. */
export function Highlight({ view, round, class: name }: Props): JSX.Element | undefined {
  const ui = useRoundUi(round);
  const Figure = useLoaded(async () => ui?.highlight?.(), ui)?.default;
  const players = byKey(view.standings);
  return (
    Figure && (
      <div class={name}>
        <Figure
          highlight={round.highlight}
          options={round.options}
          players={round.seats.map(([key]) => players.get(key!))}
        />
      </div>
    )
  );
}
