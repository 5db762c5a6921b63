import { seededRandom } from '../../table/random.ts';
import { isRefusal } from '../../table/refusal.ts';
import { advance } from '../advance.ts';
import { decide } from '../decide.ts';
import { placesIn } from '../place.ts';
import { allInFull } from '../programme.ts';
import { roundInPlay, roundToStart } from '../state.ts';
import { viewOf } from '../view.ts';

export const TABLES = { game: 'dice', format: 'tables' };
export const DUPLICATE = { game: 'dice', format: 'duplicate' };

/** A tournament with no tables, whose organiser is `host`. A player's id is their name. */
export function testEvening(rounds, { seed = 'seed', startAt = null, pause = null } = {}) {
  const log = [];
  const offline = new Set();
  let codes = 0;
  const room = {
    random: seededRandom(seed),
    isConnected: (id) => !offline.has(id),
    newCode: () => `T${codes++}`,
  };
  function append(proposal) {
    log.push(JSON.parse(JSON.stringify({ n: log.length + 1, at: 1000 * log.length, ...proposal })));
    evening.state = advance(evening.state, log.at(-1));
  }
  const evening = {
    state: null,
    log,
    offline,
    view: () => viewOf('EVENING', evening.state),
    place: (...ids) => placesIn(evening.state)(ids),
    keyOf: (name) => evening.state.entrants.find(({ owner }) => owner === name).key,
    /** Gives the refusal's code, if there is one. `who` is an id, or all those of a player. */
    send(who, action) {
      const ids = [who].flat();
      const proposal = decide(evening.state, { device: ids[0], ids }, action, room);
      return isRefusal(proposal) ? proposal.refused : append(proposal);
    },
    join: (...names) => names.map((name) => evening.send(name, { type: 'join', name })),
    start: () => evening.send('host', { type: 'start-round', round: roundToStart(evening.state).key }),
    /** `markOf` gives a score, a whole mark, or null for a player who never came. */
    score(markOf) {
      const { key, tables } = roundInPlay(evening.state);
      const given = tables.map(({ seats }) => seats.map(({ owner }) => markOf(owner)));
      const marks = given.map((table) =>
        table.map((mark) => (typeof mark === 'number' ? { score: mark } : mark)),
      );
      const missing = tables.flatMap(({ seats }, t) =>
        seats.flatMap(({ key }, s) => (marks[t][s] ? [] : key)),
      );
      append({ type: 'score-round', round: key, marks, missing });
    },
    play(marks) {
      evening.start();
      evening.score((name) => marks[name]);
    },
  };
  append({ by: 'host', type: 'open', rounds: allInFull(rounds), startAt, pause });
  return evening;
}
