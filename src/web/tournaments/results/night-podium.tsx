import type { JSX } from 'preact';
import type { PlayerView } from '../../../tournament/view.ts';
import { list, named } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { Podium, PodiumScene, STEPS } from '../../tables/shared/podium.tsx';
import { SeatFace } from '../../tables/shared/seat-face.tsx';
import { wordPlace, wordPoints } from '../shared/phrases.ts';
import css from './night-podium.module.css';

const t = texts('night-results', 'results');

/** A step that holds more players gives their number. To name only some would be unfair. */
const MOST_NAMES = 3;
/** The same, where the winners are so many that they have the whole podium. */
const MOST_WINNERS_NAMED = 12;

/** Those who share a rank share a step. Whoever has no points stays off. */
function stepsOf(standings: readonly PlayerView[]): PlayerView[][] {
  const placed = standings.filter(({ rank, points }) => rank <= STEPS && points > 0);
  const ranks = new Set(placed.map(({ rank }) => rank));
  return [...ranks].map((rank) => placed.filter((player) => player.rank === rank));
}

function headline({ standings, own }: Props, winners: readonly PlayerView[] = []): string {
  const names = winners.map(({ name }) => named(name));
  if (winners.length === 0) return t.noPoints;
  if (winners.length === 1) return winners[0]!.key === own ? t.youWin : t.wins({ name: names[0]! });
  if (winners.length === standings.length) return t.allShare;
  return winners.length > 2 ? t.manyShare({ count: winners.length }) : t.share({ names: list(names) });
}

/** However many they are, they fit in a block that is about `shape` times as wide as it is high. */
function Faces({ players, shape }: { players: readonly PlayerView[]; shape: number }): JSX.Element {
  const columns = Math.min(players.length, Math.ceil(Math.sqrt(shape * players.length)));
  return (
    <span class={css.faces} style={{ '--columns': columns }} data-shared={players.length > 1 || undefined}>
      {players.map((player) => (
        <SeatFace key={player.key} seat={player} />
      ))}
    </span>
  );
}

function NamedFaces({ players }: { players: readonly PlayerView[] }): JSX.Element {
  return (
    <span class={css.named} data-shared>
      {players.map((player) => (
        <span key={player.key}>
          <SeatFace seat={player} />
          <bdi>{player.name}</bdi>
        </span>
      ))}
    </span>
  );
}

function Names({ players }: { players: readonly PlayerView[] }): JSX.Element {
  return (
    <span class={css.names}>
      {players.length > MOST_NAMES
        ? t.players({ count: players.length })
        : players.map(({ key, name }) => <bdi key={key}>{name}</bdi>)}
      <span class="unseen">: </span>
    </span>
  );
}

interface Props {
  readonly standings: readonly PlayerView[];
  readonly own?: number;
  readonly class?: string;
}

export function NightPodium(props: Props): JSX.Element {
  const steps = stepsOf(props.standings);
  const isCrowded = steps.length > 0 && steps[0]!.length >= STEPS;
  const own = props.standings.find(({ key }) => key === props.own);
  const places = steps.map((players) => {
    const { rank, points } = players[0]!;
    const isNamed = isCrowded && players.length <= MOST_WINNERS_NAMED;
    return {
      rank,
      // Over a crowd, it would sit on one head.
      isCrowned: rank === 1 && !isCrowded,
      portrait: isNamed ? (
        <NamedFaces players={players} />
      ) : (
        <Faces players={players} shape={isCrowded ? 4 : 2} />
      ),
      name: !isNamed && <Names players={players} />,
      score: wordPoints(points),
    };
  });
  return (
    <PodiumScene
      class={`${css.scene} ${isCrowded ? css.crowded : ''} ${props.class ?? ''}`}
      headline={headline(props, steps[0])}
    >
      {own && (
        <p class={css.own}>
          <SeatFace seat={own} /> {wordPlace(own, props.standings.length)}
        </p>
      )}
      {places.length > 0 && <Podium label={t.podium} places={places} />}
    </PodiumScene>
  );
}
