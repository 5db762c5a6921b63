import type { NotificationKind } from '../../../protocol/push.ts';
import type { PlayerId } from '../../../table/action.ts';
import type { Millis } from '../../../table/game.ts';

export interface PushKeyRow {
  public_key: string;
  private_key: string;
  created_at: Millis;
}

export interface SubscriptionRow {
  device: PlayerId;
  endpoint: string;
  p256dh: string;
  auth: string;
  language: string;
  /** The site's address, which tells the push service who is writing. */
  subject: string;
  /** The server's key that the browser subscribed with. */
  public_key: string;
  saved_at: Millis;
}

export interface NotificationRow {
  id: string;
  code: string;
  /** The number of the table's event that gave rise to it. */
  n: number;
  /** One of the player's ids. It goes to all their devices. */
  recipient: PlayerId;
  /** Once sent, `turn` becomes `reminder`, and `over` becomes `unseen`, which only marks the game in lists. */
  kind: NotificationKind | 'unseen';
  due_at: Millis;
  attempts: number;
  /** A JSON array of the digests of the subscriptions that need no further attempt. */
  done: string;
}

export interface InvitationRow {
  code: string;
  guest: PlayerId;
  sender: PlayerId;
  /** The name under which the guest has played the sender, or the sender's at this table. */
  name: string;
  /** The circle that it came through, if any. */
  circle: string | null;
  created_at: Millis;
  /** The guest has sat down or declined. The row stays, since it counts against the sender's limits. */
  is_answered: 0 | 1;
}

export interface PushSchema {
  /** There is one row, unless two databases were joined by a move to PostgreSQL. The oldest serves new subscriptions. */
  push_keys: PushKeyRow;
  subscriptions: SubscriptionRow;
  notifications: NotificationRow;
  invitations: InvitationRow;
}

export const PUSH_TABLES = [
  'create table push_keys (public_key text primary key, private_key text not null, created_at bigint not null)',
  `create table subscriptions (
    device text not null, endpoint text not null, p256dh text not null, auth text not null, language text not null,
    subject text not null, public_key text not null, saved_at bigint not null, primary key (device, endpoint))`,
  `create table notifications (
    id text primary key, code text not null, n integer not null, recipient text not null, kind text not null,
    due_at bigint not null, attempts integer not null, done text not null)`,
  'create index notifications_due on notifications (due_at)',
  'create index notifications_of_recipient on notifications (recipient, code)',
  `create table invitations (
    code text not null, guest text not null, sender text not null, name text not null, created_at bigint not null,
    is_answered integer not null, primary key (code, guest))`,
  'create index invitations_of_guest on invitations (guest)',
  'create index invitations_of_sender on invitations (sender)',
  'alter table presence add column is_hidden integer not null default 0',
];
