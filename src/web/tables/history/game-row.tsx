import type { ComponentChildren, JSX } from 'preact';
import type { Summary } from '../../../table/replay.ts';
import { boxOf, modeNamed, titleOf } from '../../games/list.ts';
import { href } from '../../browser/route.ts';
import { named, wordDateTime, wordDay } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import type { TableSource } from '../shared/session.ts';
import css from './game-row.module.css';

const t = texts('app', 'gameRow');

export interface ListedGame extends Summary {
  readonly source: TableSource;
  readonly code: string;
  readonly updatedAt: number;
  readonly isMyTurn?: boolean;
  readonly isLobby?: boolean;
  /** For this player, the game is over. */
  readonly hasResigned?: boolean;
}

/** A game in a list: a link to its table, and any buttons. */
export function GameRow({
  game,
  children,
}: {
  game: ListedGame;
  children?: ComponentChildren;
}): JSX.Element | null {
  const box = boxOf(game.game);
  if (!box) return null;
  const when = wordDateTime(game.updatedAt);
  const day = (modeNamed(game.game) ?? box).dayOf?.(game.code);
  const players = game.players.map((name, seat) =>
    t.score({ name: named(name), score: game.scores[seat] ?? 0 }),
  );
  return (
    <li class={`paper ${css.game}`}>
      <a href={href(game.source, game.code)}>
        <box.Cover class={css.cover} />
        <span>
          <strong>{titleOf(game.game)}</strong> {game.isMyTurn && <span class="badge">{t.yourTurn}</span>}
          <small>{[...(day ? [wordDay(day)] : []), ...players].join(' · ')}</small>
          <small>{game.source === 't' ? `${when} · ${t.online}` : when}</small>
        </span>
      </a>
      {children}
    </li>
  );
}
