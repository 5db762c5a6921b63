import type { ComponentChildren, JSX } from 'preact';
import type { CircleName } from '../../../protocol/routes.ts';
import type { TableSummary } from '../../../protocol/routes.ts';
import type { Summary } from '../../../table/replay.ts';
import { boxOf, modeNamed, titleOf } from '../../games/list.ts';
import { href } from '../../browser/route.ts';
import { named, wordDateTime, wordDay } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { SeatFace } from '../shared/seat-face.tsx';
import type { TableSource } from '../shared/session.ts';
import css from './game-row.module.css';

const t = texts('app', 'gameRow');

export interface ListedGame extends Summary, Partial<Pick<TableSummary, 'looks' | 'levels' | 'tournament'>> {
  readonly source: TableSource;
  readonly code: string;
  readonly updatedAt: number;
  readonly isMyTurn?: boolean;
  readonly isLobby?: boolean;
  /** For this player, the game is over. */
  readonly hasResigned?: boolean;
  readonly isRematchOffer?: boolean;
  /** It has ended, and the player has yet to see how. */
  readonly hasJustEnded?: boolean;
  /** The player has no seat there yet, and this is who asks. */
  readonly invitedBy?: string;
  /** The circle that the invitation came through. */
  readonly circle?: CircleName;
  /** The seats that an online game is waiting for. */
  readonly turn?: readonly number[];
  readonly slow?: boolean;
}

/** What the game asks of the player, if anything. */
export function callOf(game: ListedGame): 'yourTurn' | 'invitation' | 'rematch' | 'ended' | null {
  if (game.isMyTurn) return 'yourTurn';
  if (game.invitedBy !== undefined) return 'invitation';
  if (game.isRematchOffer) return 'rematch';
  return game.hasJustEnded ? 'ended' : null;
}

/** How an online game stands, where no badge says so. */
function wordState(game: ListedGame): string | null {
  const { players, turn = [], invitedBy, circle } = game;
  if (invitedBy !== undefined && circle)
    return t.invitedThrough({ name: named(invitedBy), circle: named(circle.name) });
  if (invitedBy !== undefined) return t.invitedBy({ name: named(invitedBy) });
  if (callOf(game) !== null || game.hasResigned) return null;
  if (game.isLobby) return players.length > 1 ? t.notStarted : t.noGuests;
  return turn.length === 1 ? t.turnOf({ name: named(players[turn[0]!]!) }) : null;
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
    game.isLobby ? named(name) : t.score({ name: named(name), score: game.scores[seat] ?? 0 }),
  );
  const { looks, levels } = game;
  const [call, state] = [callOf(game), wordState(game)];
  return (
    <li class={`paper ${css.game}`} data-calls={call !== null || undefined}>
      <a href={href(game.source, game.code)}>
        <box.Cover class={css.cover} />
        <span>
          <strong>{titleOf(game.game)}</strong> {call && <span class={`badge ${css.call}`}>{t[call]}</span>}
          {state && <span class={css.state}>{state}</span>}
          <small class={css.players}>
            {day && `${wordDay(day)} · `}
            {players.map((words, seat) => (
              <>
                {seat > 0 && ' · '}
                <span>
                  {levels && (
                    <SeatFace
                      seat={{ name: game.players[seat]!, look: looks?.[seat], level: levels[seat] }}
                    />
                  )}
                  {words}
                </span>
              </>
            ))}
          </small>
          <small>
            {game.source === 't'
              ? `${when} · ${game.tournament ? t.night : game.slow ? t.slow : t.online}`
              : when}
          </small>
        </span>
      </a>
      {children}
    </li>
  );
}
