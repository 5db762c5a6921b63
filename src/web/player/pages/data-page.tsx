import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../../notation/input-error.ts';
import {
  makePlayerFile,
  MAX_PLAYER_FILE_BYTES,
  parsePlayerFile,
  type PlayerFile,
} from '../../../notation/player-file.ts';
import { profileIn } from '../../../progress/settings.ts';
import type { Me } from '../../../protocol/me.ts';
import { refuse, type Refusal } from '../../../table/refusal.ts';
import { HAS_SERVER, href, redirect } from '../../browser/route.ts';
import { download } from '../../browser/share.ts';
import { toast } from '../../browser/toast.ts';
import { today } from '../../browser/today.ts';
import { named, say } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { me, switchTo, type PersonId } from '../../storage/people.ts';
import { Button } from '../../ui/button.tsx';
import { FileButton } from '../../ui/fields.tsx';
import { Screen } from '../../ui/screen.tsx';
import { appleDisplay } from '../device-name.ts';
import { changeSyncing, hasWayBack } from '../link-state.ts';
import { ownName, shownName } from '../profile.ts';
import { sync } from '../upkeep/sync.ts';
import { Confirm } from './confirm.tsx';
import { Failure } from './failure.tsx';
import { MergeChoice } from './merge-choice.tsx';
import { removePerson } from './remove-person.ts';
import { ServerData } from './server-data.tsx';
import { addFile, gatherFile } from './transfer.ts';
import { useAccount } from './use-account.ts';
import { useTask } from './use-task.ts';

const t = texts('player', 'data');

async function exportFile(): Promise<Refusal | void> {
  const file = await gatherFile();
  if (!file) return refuse('unreadable');
  const name = ownName()
    ?.replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');
  const text = makePlayerFile(file);
  download(`${['tablee', name, today()].filter(Boolean).join('-')}.json`, 'application/json', text);
  if (!HAS_SERVER) changeSyncing({ isOfferSettled: true });
}

async function importFile(file: PlayerFile, person: PersonId): Promise<Refusal | null> {
  if (!(await addFile(file, person))) return refuse('unwritable');
  toast(t.imported);
  redirect('me');
  switchTo(person);
  return null;
}

/** What has not reached the server would be lost with the person, so that must be said first. */
async function leaveDevice(isForced: boolean, onUnsent: () => void): Promise<Refusal | void> {
  const person = me.peek();
  const refusal = isForced ? null : await sync(person);
  if (refusal && refusal.refused !== 'device-removed') {
    onUnsent();
    return refuse('unsent');
  }
  await removePerson(person);
  redirect();
}

function RemoveFromDevice({ account }: { account: Me | null }): JSX.Element {
  // The server deletes a player to whom nothing leads.
  const livesOn = account !== null && (account.devices.length > 1 || hasWayBack(account));
  const [stage, setStage] = useState<'closed' | 'asking' | 'warned'>('closed');
  return (
    <section class="paper stack">
      <h2>{t.device}</h2>
      <p>{t.deviceKeeps}</p>
      <Button icon="trash" onClick={() => setStage('asking')}>
        {t.remove}
      </Button>
      {stage !== 'closed' && (
        <Confirm
          title={t.removeNamed({ name: named(shownName(me.value)) })}
          action={t.erase}
          isGrave
          onConfirm={() => leaveDevice(stage === 'warned', () => setStage('warned'))}
          onClose={() => setStage('closed')}
        >
          <p>{livesOn ? t.removingLinked : t.removingAll}</p>
        </Confirm>
      )}
    </section>
  );
}

export function DataPage(): JSX.Element {
  const task = useTask();
  const [account] = useAccount();
  const [opened, setOpened] = useState<PlayerFile | InputError | null>(null);

  function open(bytes: Uint8Array): void {
    try {
      setOpened(parsePlayerFile(bytes));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setOpened(error);
    }
  }

  if (opened && !(opened instanceof InputError)) {
    return (
      <Screen key="merge" title={t.import} back={href('me')}>
        <MergeChoice
          profile={profileIn(opened.facts)}
          note={t.importing}
          onMerge={(person) => importFile(opened, person)}
          onCancel={() => setOpened(null)}
        />
      </Screen>
    );
  }
  return (
    <Screen title={t.title} back={href('me')} isWide={HAS_SERVER}>
      <div class={HAS_SERVER ? 'columns' : ''}>
        <div class="stack">
          <section class="paper stack">
            <h2>{t.file}</h2>
            <p>{t.filePitch}</p>
            <Button
              kind="primary"
              icon="download"
              disabled={task.isBusy}
              onClick={() => task.run(exportFile)}
            >
              {t.export}
            </Button>
            <FileButton
              label={t.import}
              accept=".json,application/json"
              maxBytes={MAX_PLAYER_FILE_BYTES}
              onOpen={open}
            />
            <Failure text={opened ? say(opened.wording) : task.failure} />
            <small>{HAS_SERVER ? t.noSeats : t.noServer}</small>
            {!HAS_SERVER && appleDisplay() !== null && <small>{t.appleApp}</small>}
          </section>
          <RemoveFromDevice account={account} />
        </div>
        {HAS_SERVER && <ServerData account={account} />}
      </div>
    </Screen>
  );
}
