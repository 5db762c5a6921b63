import { createCircle, fetchCircle, joinCircle } from '../../src/client/circles.ts';
import { granted } from './players.ts';

/** A circle that Ann makes and the others join, each as `[token, name]`. Gives it as she then sees it. */
export async function newCircle(server: string, ann: string, others: string[][] = [], name = 'The Martins') {
  const { id } = granted(await createCircle(server, ann, name, 'Ann'));
  const { secret } = granted(await fetchCircle(server, ann, id));
  for (const [token, member] of others) granted(await joinCircle(server, token, secret, member));
  return granted(await fetchCircle(server, ann, id));
}

const fact = (key: string, value: unknown) => ({ key, version: 1, value });

export const profileFacts = (profile: object) =>
  Object.entries(profile).map(([member, value]) => fact(`profile/${member}`, value));

/** A try at a day's race, whose par is 100 s. */
export function raceFacts(day: string, times: (number | null)[], begunAt = 1000) {
  return [
    fact(`race/${day}/${begunAt}`, { begunAt, times, spent: 0, isOnTime: true, code: null, friend: null }),
    fact(`race-par/${day}`, 100_000),
  ];
}

/** A finished daily game of dice, whose par is 50. */
export function diceFacts(day: string, score: number) {
  const code = `dice-${day}-abcdef`;
  const seats = [{ name: 'Me', owner: 'local', level: null, score, resigned: false }];
  const result = {
    game: 'dice',
    code,
    options: {},
    begunAt: 1000,
    endedAt: 2000,
    seat: 0,
    seats,
    winners: [0],
    notOwn: [],
  };
  return [
    fact(`dice-day/${code}`, { at: 1000 }),
    fact(`result/${code}.rs`, result),
    fact(`dice-par/${code}`, { par: 50, accuracy: 90 }),
  ];
}

/** The statements that store a games night of these ids, the same on both databases. */
export function nightRows(code: string, ids: string[], updatedAt: number, phase = 'over') {
  const leaders = ['Ann', 'Bob', 'Léa'].map((name, index) => ({ name, rank: index + 1 }));
  const summary = JSON.stringify({ games: ['dice', 'ubongo'], players: 9, leaders });
  return [
    `insert into tournaments (code, n, phase, updated_at, summary) values ('${code}', 1, '${phase}', ${updatedAt}, '${summary}')`,
    ...ids.map((id) => `insert into tournament_people (code, player) values ('${code}', '${id}')`),
  ];
}
