import { NO_PEERS } from '../peers.ts';

/** What tables need, with no network and no other server. An error that is reported is thrown. */
export const testServices = (store, clock) => ({
  clock,
  store,
  peers: NO_PEERS,
  pacer: { run: (_key, task) => task() },
  frozenSince: () => null,
  report(error) {
    throw error;
  },
  append: async (write) => (await store.append([write])).length > 0,
  broadcast: () => undefined,
  showReaction: () => undefined,
  advise: async () => undefined,
});
