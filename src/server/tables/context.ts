import type { Trust } from '../limits/client-address.ts';
import type { Limits } from '../limits/limits.ts';
import type { Passphrase } from '../limits/passphrase.ts';
import type { MessageBudgets } from '../limits/message-budgets.ts';
import type { Quotas } from '../limits/quota.ts';
import type { Metrics } from '../monitoring/metrics.ts';
import type { Identities } from '../players/identities.ts';
import type { TableRegistry } from './registry.ts';
import type { Services } from './services.ts';

/** What the HTTP routes and the sockets need, to answer a client. */
export interface RequestContext extends Services {
  readonly registry: TableRegistry;
  readonly identities: Identities;
  readonly limits: Limits;
  readonly quotas: Quotas;
  readonly passphrase: Passphrase;
  readonly messageBudgets: MessageBudgets;
  readonly trust: Trust;
  readonly metrics: Metrics;
  /** The server is stopping, and takes nothing new. */
  isDraining(): boolean;
}
