import type { Socket } from 'socket.io';
import { isRefusal, refuse } from '../../table/refusal.ts';
import { isShallow } from '../../validation/nesting.ts';
import { addressOf } from '../limits/client-address.ts';
import { MAX_NESTING } from '../limits/limits.ts';
import { TokenBucket } from '../limits/token-bucket.ts';
import type { RequestContext } from '../tables/context.ts';

/** A socket is cut once it has sent this many messages too many. */
const MAX_EXCESS = 1000;

/** Answers a socket's messages, within its limits, until the server drains. `answer` rejects if storage fails. */
export function answerMessages(
  socket: Socket,
  context: RequestContext,
  code: string,
  answer: (name: unknown, body: unknown) => object | Promise<object>,
): void {
  const { clock, limits, report, metrics, isDraining } = context;
  const messages = new TokenBucket(clock, limits.messagesPerSecond, 2 * limits.messagesPerSecond);
  const excess = new TokenBucket(clock, 10, MAX_EXCESS);
  const shared = context.messageBudgets.open(addressOf(socket.request, context.trust));
  socket.on('disconnect', () => shared.close());

  /** The last argument is the client's acknowledgement, if it wants one. */
  async function handle(name: unknown, args: unknown[]): Promise<void> {
    const last = args.at(-1);
    let reply: object;
    if (!messages.take() || !shared.bucket.take()) {
      if (!excess.take()) return void socket.disconnect(true);
      reply = refuse('too-fast');
    } else {
      try {
        reply = isShallow(args[0], MAX_NESTING) ? await answer(name, args[0]) : refuse('bad-message');
      } catch (error) {
        report(error, code);
        reply = refuse('storage-failed');
      }
    }
    if (isRefusal(reply)) metrics.refusals.inc({ code: (reply as { refused: string }).refused });
    if (typeof last === 'function') (last as (reply: object) => void)(reply);
  }

  socket.onAny((name: unknown, ...args: unknown[]) => isDraining() || void handle(name, args));
}
