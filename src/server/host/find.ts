// From a code, a link, an id or a name to what it stands for.
import type { Kysely } from 'kysely';
import { parseCircleSecret } from '../../protocol/circle.ts';
import { parseCode, parseTournamentCode, withoutSeparators } from '../../protocol/code.ts';
import type { Schema } from '../store/schema.ts';
import {
  circleEntry,
  KINDS,
  LISTING,
  NAME_KEY,
  nameInFact,
  nightEntry,
  playerEntry,
  tableEntry,
  type Entry,
  type Kind,
} from './entries.ts';

type Db = Kysely<Schema>;

/** Of each kind. */
export const MAX_FOUND = 20;
const PAGE = 2000;

/** Null if there is none. A name never counts, since several may bear it. */
export async function findExactly(db: Db, kind: Kind, text: string): Promise<Entry | null> {
  const id = text.trim().toLowerCase();
  if (kind === 'player') return playerEntry(db, id);
  if (kind === 'night') return nightEntry(db, parseTournamentCode(text) ?? '');
  if (kind === 'table') {
    const tables = db.selectFrom('tables').select(LISTING);
    const table = await tables.where('code', '=', parseCode(text) ?? '').executeTakeFirst();
    return table ? tableEntry(table) : null;
  }
  // A member's address bar shows the id, and an invitation the secret.
  const circle = await db
    .selectFrom('circles')
    .select(['id', 'name'])
    .where((is) =>
      is('id', '=', /circles\/(\w+)/.exec(id)?.[1] ?? id).or('secret', '=', parseCircleSecret(text) ?? ''),
    )
    .executeTakeFirst();
  return circle ? circleEntry(db, circle) : null;
}

async function* tables(db: Db): AsyncGenerator<Entry> {
  const latest = db.selectFrom('tables').select(LISTING).orderBy('updated_at', 'desc').orderBy('code');
  for (let from = 0, isFull = true; isFull; from += PAGE) {
    const page = await latest.limit(PAGE).offset(from).execute();
    yield* page.map(tableEntry);
    isFull = page.length === PAGE;
  }
}

async function* nights(db: Db): AsyncGenerator<Entry | null> {
  const latest = db.selectFrom('tournaments').select('code').orderBy('updated_at', 'desc');
  for (const { code } of await latest.execute()) yield nightEntry(db, code);
}

async function* circles(db: Db): AsyncGenerator<Entry> {
  for (const circle of await db.selectFrom('circles').select(['id', 'name']).orderBy('name').execute())
    yield circleEntry(db, circle);
}

/** Those with a profile on the server. Whoever only plays is found at their tables. */
async function* players(db: Db, matches: (name: string) => boolean): AsyncGenerator<Entry | null> {
  const stored = db
    .selectFrom('players')
    .leftJoin('facts', (join) =>
      join.onRef('facts.fact_set', '=', 'players.fact_set').on('key', '=', NAME_KEY),
    )
    .select(['id', 'body']);
  for (const { id, body } of await stored.orderBy('players.bytes', 'desc').execute())
    if (matches(nameInFact(body ?? undefined))) yield playerEntry(db, id);
}

/** Letters that have no accent to drop, as a keyboard without them spells them. */
const SPELLINGS: Readonly<Record<string, string>> = { œ: 'oe', æ: 'ae', ß: 'ss', ø: 'o', ł: 'l' };

/** Without case, accents, spaces or punctuation, unless that would leave nothing. */
function plain(name: string): string {
  const letters = withoutSeparators(name.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, ''));
  return letters.replace(/./gu, (letter) => SPELLINGS[letter] ?? letter) || name.trim();
}

const namesIn = (entry: Entry): string[] => [
  ...('name' in entry ? [entry.name] : []),
  ...('people' in entry ? entry.people.map(({ name }) => name) : []),
];

/** Of any kind. The text may start with its kind, as the lines of `tablee find` do. */
export async function findAnyExactly(db: Db, text: string): Promise<Entry[]> {
  const id = text.replace(new RegExp(`^\\s*(${KINDS.join('|')})\\s+`, 'i'), '');
  const entries = await Promise.all(KINDS.map((kind) => findExactly(db, kind, id)));
  return entries.filter((entry) => entry !== null);
}

/** What the text names exactly, or else whatever has it in a name. An empty text matches everything. */
export async function find(db: Db, text: string): Promise<{ found: Entry[]; hasMore: boolean }> {
  const found = await findAnyExactly(db, text);
  if (found.length > 0) return { found, hasMore: false };
  const matches = (name: string): boolean => plain(name).includes(plain(text));
  let hasMore = false;
  for (const entries of [tables(db), nights(db), circles(db), players(db, matches)]) {
    const limit = found.length + MAX_FOUND;
    for await (const entry of entries) {
      if (!entry || !(matches('') || namesIn(entry).some(matches))) continue;
      hasMore ||= found.length === limit;
      if (found.length === limit) break;
      found.push(entry);
    }
  }
  return { found, hasMore };
}
