import type { Millis } from '../../table/game.ts';
import type { BotQuestion } from '../../table/table.ts';
import type { TableView } from '../../table/view.ts';
import type { Pacer } from '../limits/pacer.ts';
import type { Report } from '../monitoring/report.ts';
import type { EventWrite } from '../store/append.ts';
import type { Store } from '../store/store.ts';
import type { Clock } from '../time/clock.ts';
import type { Peers, SeatReaction } from './peers.ts';

/** What all the tables of a server share. */
export interface Services {
  readonly clock: Clock;
  readonly store: Store;
  readonly peers: Peers;
  readonly report: Report;
  readonly pacer: Pacer;
  /** Settles once the event is on disk: false if it was not next in its log. */
  append(write: EventWrite): Promise<boolean>;
  /** Sends a view to this server's sockets at its table. */
  broadcast(view: TableView): void;
  /** The same for a reaction. */
  readonly showReaction: (code: string, reaction: SeatReaction) => void;
  /** Since when the process had stopped running, if it has only now woken up. */
  frozenSince(): Millis | null;
  /** A strong bot's move, or undefined. */
  advise(question: BotQuestion): Promise<unknown>;
}
