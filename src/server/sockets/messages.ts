import type { Socket } from 'socket.io';
import * as v from 'valibot';
import {
  reactionSchema,
  rematchSchema,
  syncSchema,
  type Known,
  type Synced,
} from '../../protocol/messages.ts';
import { commandSchema } from '../../table/action.ts';
import type { Reaction } from '../../table/connection.ts';
import type { Millis, Seat } from '../../table/game.ts';
import { isRefusal, refuse } from '../../table/refusal.ts';
import { seatOf } from '../../table/state.ts';
import { TokenBucket } from '../limits/token-bucket.ts';
import type { RequestContext } from '../tables/context.ts';
import { createRematch } from '../tables/create.ts';
import { isSlow } from '../tables/summary.ts';
import type { Attendee } from './attendee.ts';
import type { Admission } from './handshake.ts';
import { LagMeter } from './lag-meter.ts';
import { isViewLost } from './lost-view.ts';
import { countSit, hasSatTooOften } from './lobby-visits.ts';

const PROBE_TIMEOUT: Millis = 5000;

/** Answers the messages of one socket at a table. */
export class MessageHandler {
  readonly #reactions: TokenBucket;
  /** Null where the game is played in turns, and lag is no handicap. */
  readonly #lagMeter: LagMeter | null;
  #seenUpTo = 0;

  constructor(
    socket: Socket,
    private readonly admission: Admission,
    private readonly attendee: Attendee,
    private readonly context: RequestContext,
  ) {
    const { clock } = context;
    this.#reactions = new TokenBucket(clock, 1, 3);
    this.#lagMeter = admission.loaded.table.game.simultaneous
      ? new LagMeter(clock, (onAnswer) =>
          socket.timeout(PROBE_TIMEOUT).emit('probe', (error: unknown) => error ?? onAnswer()),
        )
      : null;
  }

  get #seat(): Seat {
    return seatOf(this.admission.loaded.table.state, this.attendee.id);
  }

  #measureLag(): void {
    if (this.#lagMeter && this.#seat >= 0) this.#lagMeter.measure();
  }

  /** Rejects if storage fails. */
  answer(name: unknown, body: unknown): object | Promise<object> {
    this.#measureLag();
    for (const id of this.attendee.presentIds) void this.admission.loaded.table.reportContact(id);
    if (name === 'command') return this.#command(body);
    if (name === 'sync' && v.is(syncSchema, body)) return this.#sync(body);
    if (name === 'react' && v.is(reactionSchema, body)) return this.#react(body);
    if (name === 'rematch') return this.#rematch(v.is(rematchSchema, body) ? body.pass : null);
    return refuse('bad-message');
  }

  async #command(body: unknown): Promise<object> {
    const command = v.safeParse(commandSchema, body);
    if (!command.success) return refuse('bad-message');
    const { loaded, address } = this.admission;
    const isNewcomer = command.output.action.type === 'sit' && this.#seat < 0;
    if (isNewcomer && hasSatTooOften(loaded, address)) return refuse('too-many-changes');
    const { clock, metrics, store, report } = this.context;
    const started = clock.monotonic();
    const sender = this.attendee.senderOf(command.output.id);
    const receipt = await loaded.table.submit(sender, command.output, this.#lagMeter?.lag);
    metrics.commands.observe((clock.monotonic() - started) / 1000);
    if (command.output.action.type === 'sit' && !isRefusal(receipt))
      store.invitations.markAnswered(loaded.code, this.attendee.ids).catch(report);
    if (isNewcomer && !isRefusal(receipt)) countSit(loaded, address);
    // The command may have been the one that took a seat.
    this.#measureLag();
    return receipt;
  }

  /** Spares the player a notification of what their page shows: a guest in the lobby, the end, or a rematch. */
  #noteSeen(): void {
    const { store, report } = this.context;
    const { code, table } = this.admission.loaded;
    const { n, phase, rematch } = table.state;
    const mayHaveSome = phase !== 'playing' && (isSlow(table.state) || rematch !== null);
    if (!mayHaveSome || n <= this.#seenUpTo || this.#seat < 0) return;
    this.#seenUpTo = n;
    store.notifications.dropSeen(code, this.attendee.ids, n).catch(report);
  }

  async #sync(known: Known): Promise<Synced> {
    const { code, table } = this.admission.loaded;
    const isHidden = known.hidden === true;
    this.attendee.setHidden(isHidden);
    if (!isHidden) this.#noteSeen();
    const isRestart = await isViewLost(known, table.state, (n) =>
      this.context.store.event('events', code, n),
    );
    return {
      now: this.context.clock.now(),
      player: this.attendee.id,
      ...((isRestart || known.n < table.state.n) && { view: table.view() }),
      ...(isRestart && { isRestart }),
    };
  }

  #react(reaction: Reaction): object {
    const seat = this.#seat;
    if (seat < 0) return refuse('not-seated');
    if (!this.#reactions.take()) return refuse('too-fast');
    const { code } = this.admission.loaded;
    this.context.showReaction(code, { seat, reaction });
    this.context.peers.announce(code, { seat, reaction });
    return {};
  }

  async #rematch(pass: string | null): Promise<object> {
    const { loaded, address } = this.admission;
    await loaded.table.refresh();
    const { phase, rematch, tournament } = loaded.table.state;
    if (rematch !== null && (await this.context.store.find(rematch))) return { code: rematch };
    if (this.#seat < 0) return refuse(rematch === null ? 'not-seated' : 'rematch-expired');
    if (phase !== 'over' || tournament !== null) return refuse('out-of-place');
    if (!(await this.context.passphrase.admits(pass))) return refuse('passphrase-needed');
    if (!(await this.context.quotas.tables.take(address))) return refuse('too-many-tables');
    const created = await createRematch(this.context, loaded.table, rematch);
    this.#noteSeen();
    return created;
  }
}
