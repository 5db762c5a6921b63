import type { Socket } from 'socket.io';
import * as v from 'valibot';
import { syncSchema, type Known } from '../../protocol/messages.ts';
import type { TournamentSynced } from '../../protocol/tournament.ts';
import type { Millis } from '../../table/game.ts';
import { isRefusal, refuse, type Refusal } from '../../table/refusal.ts';
import type { TableView } from '../../table/view.ts';
import { tournamentCommandSchema } from '../../tournament/action.ts';
import { leaveSecondPlace } from '../../tournament/decide.ts';
import { placesIn, type Place } from '../../tournament/place.ts';
import { TokenBucket } from '../limits/token-bucket.ts';
import type { Identity } from '../store/players/identity.ts';
import type { RequestContext } from '../tables/context.ts';
import type { LoadedTournament } from '../tournaments/registry.ts';
import { answerMessages } from './answer-messages.ts';
import { isViewLost } from './lost-view.ts';

/** The whole view is large in a large room, so it waits this long for each socket, and brings several events at once. */
const DELAY_PER_SOCKET: Millis = 5;

interface Follower {
  identity: Identity;
  /** The place that it was last sent, without its number. */
  shown: string;
}

/** This server's sockets at one tournament. */
export class Audience {
  readonly #followers = new Map<Socket, Follower>();
  #placeOf: (ids: readonly string[]) => Place;
  #isViewComing = false;
  #activityShown = '';
  readonly close: () => void;

  constructor(
    private readonly loaded: LoadedTournament,
    private readonly context: RequestContext,
  ) {
    this.#placeOf = placesIn(loaded.tournament.state);
    this.close = loaded.tournament.subscribe((boards) => this.#showChange(boards));
  }

  get identities(): Identity[] {
    return Array.from(this.#followers.values(), ({ identity }) => identity);
  }

  add(socket: Socket, identity: Identity): void {
    const { context, loaded } = this;
    const { code, attendance } = loaded.tournament;
    const follower = { identity, shown: '' };
    let leave = attendance.add(identity.ids);
    this.#followers.set(socket, follower);
    void socket.join(code);
    const unwatch = context.identities.watch(identity, (next) => {
      if (isRefusal(next)) return void socket.disconnect(true);
      leave();
      leave = attendance.add(next.ids);
      follower.identity = next;
      this.#showPlace(socket, follower);
      this.#keepOnePlace(next);
    });
    this.#keepOnePlace(identity);
    const views = new TokenBucket(context.clock, 2, 20);
    answerMessages(socket, context, code, (name, body) => {
      if (name === 'sync' && v.is(syncSchema, body)) return this.#sync(follower, body, views);
      const command = name === 'command' && v.safeParse(tournamentCommandSchema, body);
      return command && command.success
        ? loaded.tournament.submit(follower.identity, command.output)
        : refuse('bad-message');
    });
    socket.on('disconnect', () => {
      unwatch();
      leave();
      this.#followers.delete(socket);
    });
  }

  /** To be called every second or so. The sockets of a deleted tournament dial again, and are told why. */
  showActivity(): void {
    const { activity, tournament } = this.loaded;
    if (tournament.isGone) return this.#followers.forEach((_, socket) => socket.disconnect(true));
    const shown = JSON.stringify(activity);
    if (shown !== this.#activityShown) this.#broadcast('activity', activity);
    this.#activityShown = shown;
  }

  #keepOnePlace({ ids }: Identity): void {
    if (ids.length > 1)
      this.loaded.tournament.commit((state) => leaveSecondPlace(state, ids)).catch(this.context.report);
  }

  async #sync(follower: Follower, known: Known, views: TokenBucket): Promise<TournamentSynced | Refusal> {
    const { tournament } = this.loaded;
    const isRestart = await isViewLost(known, tournament.state, (n) =>
      this.context.store.event('tournament_events', tournament.code, n),
    );
    const hasView = (isRestart || known.n < tournament.state.n) && views.take();
    if (isRestart && !hasView) return refuse('too-fast');
    return {
      now: this.context.clock.now(),
      place: this.#placeOf(follower.identity.ids),
      activity: this.loaded.activity,
      ...(hasView && { view: tournament.view }),
      ...(isRestart && { isRestart }),
    };
  }

  #showChange(boards: readonly TableView[]): void {
    const { tournament } = this.loaded;
    this.#placeOf = placesIn(tournament.state);
    const byCode = new Map(boards.map((board) => [board.code, board]));
    for (const [socket, follower] of this.#followers) this.#showPlace(socket, follower, byCode);
    if (this.#isViewComing) return;
    this.#isViewComing = true;
    this.context.clock.schedule(() => {
      this.#isViewComing = false;
      this.#broadcast('tournament', tournament.view);
    }, DELAY_PER_SOCKET * this.#followers.size);
  }

  #showPlace(socket: Socket, follower: Follower, boards?: ReadonlyMap<string, TableView>): void {
    const place = this.#placeOf(follower.identity.ids);
    const shown = JSON.stringify({ ...place, n: 0 });
    if (shown === follower.shown) return;
    follower.shown = shown;
    const board = place.table !== null && boards?.get(place.table);
    socket.emit('place', place, ...(board ? [board] : []));
  }

  #broadcast(name: string, body: object): void {
    const [socket] = this.#followers.keys();
    socket?.nsp.to(this.loaded.tournament.code).emit(name, body);
  }
}
