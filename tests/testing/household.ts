// One player's two devices in the fault run: they are linked, are called to a slow game in turn, and one is removed.
import { setTimeout as sleep } from 'node:timers/promises';
import { createTable } from '../../src/client/http.ts';
import { fetchMe, joinPlayer, makeLinkCode, removeDevice, syncFacts } from '../../src/client/me.ts';
import { playOut } from '../../src/client/play.ts';
import { saveSubscription } from '../../src/client/push.ts';
import { connect } from '../../src/client/socket.ts';
import { newToken, playerOf } from '../../src/protocol/player.ts';
import { isRefusal } from '../../src/table/refusal.ts';
import { Ledger } from './ledger.ts';

/** A notification that a killed node had taken is sent by another 20 s later, and that one may be killed too. */
const CALL_WITHIN = 120_000;
const PATIENCE = 120_000;

/** Asks again for as long as the site is broken. Any other refusal is a breach. */
async function granted(ask) {
  for (const until = Date.now() + PATIENCE; ; await sleep(200)) {
    const answer = await ask();
    if (!isRefusal(answer)) return answer;
    if (!['unreachable', 'storage-failed'].includes(answer.refused) || Date.now() > until)
      throw new Error(`${ask} gave ${answer.refused}.`);
  }
}

export class Household {
  readonly #devices = [newToken(), newToken()];
  readonly #storedFacts: string[] = [];
  #isLaptopRemoved = false;
  #failure: string | null = 'Its story did not end.';
  isLinked = false;
  calls = 0;

  /** `site` has the address, the push service, and the run's ledgers and open connections. */
  constructor(private readonly site) {}

  async live() {
    this.#failure = await this.#story().then(
      () => null,
      (error) => error.message,
    );
  }

  /** To be asked once the faults have stopped. */
  async breaches(server: string): Promise<string[]> {
    const [phone, laptop] = this.#devices;
    const { facts = [] } = await syncFacts(server, phone, { cursor: null, facts: [] });
    const lost = this.#storedFacts.filter((key) => !facts.some((fact) => fact.key === key));
    const isLaptopBack =
      this.#isLaptopRemoved && (await fetchMe(server, laptop)).refused !== 'device-removed';
    return [
      ...(this.#failure ? [this.#failure] : []),
      ...lost.map((key) => `The acknowledged fact ${key} is lost.`),
      ...(isLaptopBack ? ['A removed device is let in.'] : []),
    ];
  }

  async #story() {
    const { url, pushService, ledgers } = this.site;
    const [phone, laptop] = this.#devices;
    for (const device of this.#devices) await this.#storeFact(device);
    const { code: link } = await granted(() => makeLinkCode(url, phone));
    await granted(() => joinPlayer(url, laptop, link));
    this.isLinked = true;
    const inboxes = this.#devices.map(() => pushService.newInbox());
    for (const [index, { subscription }] of inboxes.entries())
      await granted(() => saveSubscription(url, this.#devices[index], { ...subscription, language: 'en' }));

    const setup = { game: 'dice', options: { preset: 'en' }, settings: { startAt: 2, clock: null } };
    const { code } = await granted(() => createTable(url, setup));
    ledgers.set(code, new Ledger());
    const rival = this.#play(code, newToken());
    for (const device of [phone, laptop, phone]) {
      await this.#play(code, device, { oneTurn: true });
      await this.#untilCalled(inboxes, code);
      await this.#storeFact(device);
    }
    await granted(() => removeDevice(url, phone, playerOf(laptop)).then(this.#orRemovedAlready));
    this.#isLaptopRemoved = true;
    await Promise.all([rival, this.#play(code, phone)]);
  }

  #orRemovedAlready = (answer) => (answer.refused === 'no-such-device' ? {} : answer);

  async #storeFact(device: string) {
    const fact = { key: `result/${this.#storedFacts.length}`, version: 0, value: 1 };
    await granted(() => syncFacts(this.site.url, device, { cursor: null, facts: [fact] }));
    this.#storedFacts.push(fact.key);
  }

  /** With `oneTurn`, it hangs up as soon as the rival has the dice. */
  async #play(code: string, token: string, { oneTurn = false } = {}) {
    const { url, ledgers, connections } = this.site;
    const connection = ledgers.get(code).watch(connect({ server: url, code, token }));
    connections.add(connection);
    connection.subscribe(({ view }) => {
      const turn = view?.play?.turn;
      if (oneTurn && turn?.phase === 'rolling' && view.seats[turn.seat].owner !== connection.player)
        connection.close();
    });
    await playOut(connection, this.#devices.includes(token) ? 'Ann' : 'Bob', 100);
    connection.close();
    connections.delete(connection);
  }

  async #untilCalled(inboxes, code: string) {
    for (const inbox of inboxes) inbox.messages.length = 0;
    const isCalled = ({ messages }) => messages.some((one) => one.kind === 'turn' && one.code === code);
    for (const until = Date.now() + CALL_WITHIN; !inboxes.every(isCalled); await sleep(100)) {
      if (Date.now() > until) throw new Error(`A device was not told of its turn at ${code}.`);
    }
    this.calls += inboxes.length;
  }
}
