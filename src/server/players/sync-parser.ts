import type { Millis } from '../../table/game.ts';
import { nodeWorker } from '../../workers/node.ts';
import { parseSyncRequest, type SyncRequest } from './stored-facts.ts';

/** A game or two. A megabyte of small objects would hold the event loop for a tenth of a second. */
const SMALL_BODY = 16_000;
const IDLE: Millis = 60_000;

/** Parses the bodies of syncs: the large ones on a thread, which lasts only while they come. */
export class SyncParser {
  readonly #worker = nodeWorker<Uint8Array, SyncRequest | null>(
    new URL('./sync-worker.js', import.meta.url),
    {
      idleMillis: IDLE,
    },
  );

  async parse(body: Uint8Array): Promise<SyncRequest | null> {
    return body.length > SMALL_BODY ? this.#worker.call(body) : parseSyncRequest(body);
  }

  stop(): Promise<void> {
    return this.#worker.stop();
  }
}
