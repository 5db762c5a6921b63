import { myTables } from '../../../client/http.ts';
import { CLIMBS } from '../../../progress/bests.ts';
import { RACES } from '../../../progress/daily-race.ts';
import { ANSWERS } from '../../../progress/dice.ts';
import { OWN_DICE } from '../../../progress/settings.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { BASE, HAS_SERVER } from '../../browser/route.ts';
import { readFacts } from '../../storage/facts.ts';
import type { PersonId } from '../../storage/people.ts';
import { listSaves, peopleOf } from '../../tables/local/saves.ts';
import { token } from '../token.ts';
import { hasProgress } from '../past.ts';

const OTHER_KINDS = [RACES, CLIMBS, ANSWERS, OWN_DICE];

/** Anything at all: a result, a card, a game under way or a seat. */
export async function hasPast(person: PersonId): Promise<boolean> {
  if (await hasProgress(person, 1)) return true;
  for (const { prefix } of OTHER_KINDS) if ((await readFacts(prefix, person, 1)).length > 0) return true;
  if ((await listSaves()).some((save) => peopleOf(save).includes(person))) return true;
  const own = token.of(person).value;
  const tables = HAS_SERVER && own !== null ? await myTables(BASE, own) : [];
  return isRefusal(tables) || tables.length > 0;
}
