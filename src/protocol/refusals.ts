import type { Refusal } from '../table/refusal.ts';

/** Every refusal that the client or the server can give, beyond those of a table and its game. */
export type OnlineRefusal =
  /** A message or request does not fit its schema, or is too large. */
  | 'bad-message'
  /** The token's device was removed from its player, or the player was deleted. The token never works again. */
  | 'device-removed'
  /** The code is wrong, or its table has expired. */
  | 'no-such-table'
  | 'no-such-tournament'
  /** The page or program is older than the server. */
  | 'old-client'
  | 'old-server'
  /** The site has a passphrase, and the request has no pass, or one for an earlier passphrase. */
  | 'passphrase-needed'
  /** Nobody started it in time. A player may ask for another. */
  | 'rematch-expired'
  /** The table is another player's, in a duplicate round that is not over. */
  | 'sealed'
  /** Too many messages in a second. */
  | 'too-fast'
  | 'too-many-requests'
  | 'too-many-spectators'
  | 'too-many-tables'
  | 'too-many-tournaments'
  | 'too-many-wrong-codes'
  | 'unknown-game'
  /** No answer came. A command may have been played all the same: the view tells. */
  | 'unreachable';

export type HttpRefusal = Refusal<OnlineRefusal | 'bad-options' | 'storage-failed'>;

/** What only the routes under /api/me refuse with. */
export type PlayerRefusal =
  /** It is unknown here, or its answer is wrong, late or repeated. */
  | 'bad-passkey'
  | 'no-such-device'
  | 'no-such-passkey'
  /** The player's facts would pass their limit. */
  | 'player-full'
  | 'too-many-devices'
  /** This address has stored too much within the hour. */
  | 'too-many-facts'
  | 'too-many-passkeys'
  /** A link or recovery code is wrong, used or old. */
  | 'wrong-code';

export type MeRefusal = HttpRefusal | Refusal<PlayerRefusal>;

/** What only the routes of circles refuse with. */
export type CircleRefusal =
  | 'circle-full'
  /** There is none, or the asker is not a member. */
  | 'no-such-circle'
  /** The secret is wrong, or the circle's link has been changed. */
  | 'no-such-link'
  | 'no-such-member'
  | 'not-keeper'
  | 'too-many-circles';

/** What only the routes of invitations and of Web Push refuse with. */
export type PushRefusal =
  /** The asker has not played that player, nor named a circle of theirs, or they have a seat already. */
  | 'no-such-invitee'
  | 'too-many-invitations'
  /** The subscription's address is at no service that this server sends to. */
  | 'unknown-push-service';

/** These may pass by themselves, so it is worth asking again. */
export const isPassing = ({ refused }: Refusal): boolean =>
  ['storage-failed', 'too-many-requests', 'unreachable'].includes(refused);
