// What happens to the people's data when the page starts.
import { effect } from '@preact/signals';
import { dayOfCode } from '../../../progress/dice.ts';
import { OWN_DICE } from '../../../progress/settings.ts';
import { HAS_SERVER } from '../../browser/route.ts';
import { dismissUndos } from '../../browser/undo.ts';
import { factsStored, loadFacts, storePending } from '../../storage/facts.ts';
import { me, people } from '../../storage/people.ts';
import { preferences } from '../../storage/preferences.ts';
import { storedText } from '../../storage/stored.ts';
import { dropOvertakenSaves } from '../../tables/local/overtaken.ts';
import { deleteSave, listSaves, peopleOf, type Save } from '../../tables/local/saves.ts';
import { needsServer } from '../link-state.ts';
import { ensureLook } from '../profile.ts';
import { refusedToken, token } from '../token.ts';
import { askForPersistence } from './persistence.ts';

const OLDER_NAMES = [
  'ubongo.bests',
  'ubongo.days',
  'dice-deleted-day',
  'cleared-tables',
  'dice-trainer',
  'dice-own',
];
/** IndexedDB may never answer, and the page must show all the same. */
const PATIENCE = 3000;
/** Longer than a forgotten tab is likely to sleep on a game that another has finished. */
const ARCHIVED_SAVE_KEPT = 7 * 86_400_000;

const hasOlderValue = (): boolean =>
  preferences.value.name !== undefined || OLDER_NAMES.some((name) => storedText(name) !== null);

let takingIn: Promise<unknown> = Promise.resolve();

function takeInOlder(): Promise<unknown> {
  return (takingIn = takingIn
    .then(async () => (await import('./take-in-older.ts')).takeInOlderStorage())
    .catch(console.warn));
}

async function readSettings(saves: Promise<Save[]>): Promise<void> {
  const settings = people.value.flatMap((person) => [ensureLook(person), loadFacts(OWN_DICE, person)]);
  const hasOlderDay = (await saves).some(
    (save) => !save.people && save.winners.length === 0 && dayOfCode(save.code),
  );
  if (hasOlderDay || hasOlderValue()) await takeInOlder();
  await Promise.all(settings);
}

async function tidySaves(saves: readonly Save[]): Promise<void> {
  // The latest of each game stays, since it tells the home page that an older climb has been left behind.
  const kindOf = (save: Save): string => `${save.game} ${peopleOf(save)[0]}`;
  const latest = new Map(saves.toReversed().map((save) => [kindOf(save), save]));
  for (const save of saves) {
    const isOld = Date.now() - save.updatedAt > ARCHIVED_SAVE_KEPT && latest.get(kindOf(save)) !== save;
    if (save.isArchived && isOld) await deleteSave(save.code);
    if (!save.isArchived && save.winners.length > 0)
      await (await import('../../tables/local/archive.ts')).archiveSave(save);
  }
}

/** Resolves once the first screen has what it needs. The rest goes on behind it. */
export async function startPeople(): Promise<void> {
  const saves = listSaves();
  const read = readSettings(saves).catch(console.warn);
  void read
    .then(storePending)
    .then(async () => tidySaves(await saves))
    .then(dropOvertakenSaves)
    .catch(console.warn);
  factsStored.subscribe(() => void askForPersistence().catch(console.warn));
  // A tab of an earlier release may still be open.
  addEventListener('storage', ({ key }) => {
    const isOlder = ['preferences', ...OLDER_NAMES].some((name) => key === `tablee.${name}`);
    if (isOlder && hasOlderValue()) void takeInOlder();
  });
  refusedToken.subscribe((refused) => {
    const person = people.value.find((one) => refused !== null && token.of(one).value === refused);
    if (person)
      import('./leave-server.ts').then(({ leaveServer }) => leaveServer(person, true)).catch(console.warn);
  });
  // What one person did is not the next one's to undo.
  me.subscribe(dismissUndos);
  effect(() => {
    if (HAS_SERVER && people.value.some(needsServer)) import('./sync.ts').catch(console.warn);
  });
  await Promise.race([read, new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
}
