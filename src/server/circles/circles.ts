import {
  parseCircleSecret,
  SECRET_BYTES,
  type Circle,
  type CirclePreview,
  type CircleSummary,
  type Score,
  type Week,
} from '../../protocol/circle.ts';
import { randomHex } from '../../protocol/player.ts';
import type { PlayerId } from '../../table/action.ts';
import { refuse, type Refusal } from '../../table/refusal.ts';
import type { Caller, PlayerServices } from '../players/players.ts';
import type { StoredCircle } from '../store/circles/circle-reader.ts';
import { readTournamentRow } from '../store/tournaments/summary.ts';
import { describeMembers } from './member-facts.ts';
import { readScores } from './scores.ts';
import { readWeek } from './week.ts';

const ID_BYTES = 8;
const FACES_IN_LIST = 5;

const newSecret = (): string => randomHex(SECRET_BYTES);

/** What the routes under /api/circles do. It knows no HTTP. Each method rejects if storage fails. */
export class Circles {
  constructor(private readonly services: Pick<PlayerServices, 'store' | 'clock' | 'quotas'>) {}

  async list({ player }: Caller): Promise<CircleSummary[]> {
    const { store } = this.services;
    const summaries: CircleSummary[] = [];
    for (const circle of await store.circleReader.circlesOf(player)) {
      const first = (await store.circleReader.find(circle.id, player))?.members.slice(0, FACES_IN_LIST);
      if (first) summaries.push({ ...circle, members: await describeMembers(store, first) });
    }
    return summaries;
  }

  async create({ device, address }: Caller, name: string, memberName: string): Promise<object | Refusal> {
    const { store, clock, quotas } = this.services;
    if (!(await quotas.circles.take(address))) return refuse('too-many-requests');
    const circle = { id: randomHex(ID_BYTES), name, secret: newSecret() };
    return store.circles.create(circle, { device, name: memberName, now: clock.now() });
  }

  async peek({ player }: Caller, link: string): Promise<CirclePreview | Refusal> {
    const { circleReader } = this.services.store;
    const circle = await circleReader.withSecret(parseCircleSecret(link) ?? '');
    if (!circle) return refuse('no-such-link');
    return (await circleReader.find(circle.id, player)) ? circle : { name: circle.name, size: circle.size };
  }

  join({ device }: Caller, link: string, name: string): Promise<object | Refusal> {
    const { store, clock } = this.services;
    return store.circles.join(parseCircleSecret(link) ?? '', { device, name, now: clock.now() });
  }

  describe(caller: Caller, id: string): Promise<Circle | Refusal> {
    const { store } = this.services;
    return this.#read(caller, id, async ({ members, ...circle }) => ({
      ...circle,
      members: await describeMembers(store, members),
      me: caller.player,
      isMuted: members.some(({ player, is_muted }) => player === caller.player && is_muted === 1),
      nights: (await store.circleReader.nights(id)).map(readTournamentRow),
    }));
  }

  week(caller: Caller, id: string, day: string): Promise<Week | Refusal> {
    return this.#read(caller, id, ({ members }) =>
      readWeek(this.services.store, members, caller.player, day),
    );
  }

  scores(caller: Caller, id: string, player: PlayerId): Promise<Score[] | Refusal> {
    return this.#read<Score[] | Refusal>(caller, id, async (circle) => {
      const member = circle.members.find((one) => one.player === player);
      return member ? readScores(this.services.store, circle, member) : refuse('no-such-member');
    });
  }

  changeLink({ device }: Caller, id: string): Promise<object | Refusal> {
    return this.services.store.circles.update(device, id, { secret: newSecret() });
  }

  /** Removing oneself is leaving, which any member may do. */
  removeMember({ device, player }: Caller, id: string, removed: PlayerId): Promise<object | Refusal> {
    const { circles } = this.services.store;
    return removed === player
      ? circles.leave(device, id)
      : circles.removeMember(device, id, removed, newSecret());
  }

  async #read<T>(
    { player }: Caller,
    id: string,
    read: (circle: StoredCircle) => Promise<T>,
  ): Promise<T | Refusal> {
    const circle = await this.services.store.circleReader.find(id, player);
    return circle ? read(circle) : refuse('no-such-circle');
  }
}
