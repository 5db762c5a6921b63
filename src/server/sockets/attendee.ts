import type { PlayerId } from '../../table/action.ts';
import { digest } from '../../table/secret.ts';
import type { Sender } from '../../table/table.ts';
import type { Identity } from '../store/players/identity.ts';
import type { LoadedTable } from '../tables/registry.ts';
import { actingId, presentIds } from './acting-id.ts';

/** Who one socket is at its table. That changes as the player's other devices sit, leave or are linked. */
export class Attendee {
  #id: PlayerId;
  #present: readonly PlayerId[] = [];
  #isHidden = false;
  #unhides: readonly (() => void)[] = [];

  /** `onNewId` is called whenever `id` changes. */
  constructor(
    private readonly loaded: LoadedTable,
    private identity: Identity,
    private readonly onNewId: (id: PlayerId) => void,
  ) {
    const { game, state } = loaded.table;
    this.#id = actingId(game, state, identity);
    this.#bePresent(presentIds(state, identity));
  }

  /** The id that it acts as. */
  get id(): PlayerId {
    return this.#id;
  }

  get presentIds(): readonly PlayerId[] {
    return this.#present;
  }

  /** All the ids of its player. */
  get ids(): readonly PlayerId[] {
    return this.identity.ids;
  }

  /** Two devices may number their commands alike, so one that acts as another marks its own. */
  senderOf(commandId: string): Sender {
    const { identity, loaded } = this;
    const { device, ids } = identity;
    const marked = ids.length > 1 ? digest(`${device}:${commandId}`).slice(0, 32) : commandId;
    return {
      commandIds: new Map(ids.map((id) => [id, id === device ? commandId : marked])),
      idAt: (state, action) => actingId(loaded.table.game, state, identity, action),
    };
  }

  /** To be called when the table has changed, before its view is sent. */
  followTable(): void {
    if (this.identity.ids.length > 1) this.become(this.identity);
  }

  become(identity: Identity): void {
    const { game, state } = this.loaded.table;
    this.identity = identity;
    this.#bePresent(presentIds(state, identity));
    const id = actingId(game, state, identity);
    if (id !== this.#id) this.onNewId((this.#id = id));
  }

  /** A hidden page keeps its player present, and does not keep notifications from them. */
  setHidden(isHidden: boolean): void {
    if (isHidden === this.#isHidden) return;
    this.#isHidden = isHidden;
    this.#bePresent(this.#present);
  }

  leave(): void {
    this.#bePresent([]);
  }

  #bePresent(ids: readonly PlayerId[]): void {
    const { presence } = this.loaded;
    const before = this.#present;
    this.#present = ids;
    for (const id of ids) if (!before.includes(id)) presence.connect(id);
    for (const id of before) if (!ids.includes(id)) presence.disconnect(id);
    for (const unhide of this.#unhides) unhide();
    this.#unhides = this.#isHidden ? ids.map((id) => presence.hide(id)) : [];
  }
}
