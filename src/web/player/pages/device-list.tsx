import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { removeDevice } from '../../../client/me.ts';
import { DEVICE_NAMES } from '../../../progress/settings.ts';
import type { Device } from '../../../protocol/me.ts';
import { isRefusal, type Refusal } from '../../../table/refusal.ts';
import { BASE } from '../../browser/route.ts';
import { named, wordDate, wordDateTime } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { factsOf, note } from '../../storage/facts.ts';
import { me } from '../../storage/people.ts';
import { Button } from '../../ui/button.tsx';
import { tokenOf } from '../token.ts';
import { lastSyncs } from '../upkeep/sync.ts';
import { Confirm } from './confirm.tsx';
import { Failure } from './failure.tsx';
import { wordFailure } from './use-task.ts';

const t = texts('player', 'devices');

const nameOf = ({ id }: Device): string => factsOf(DEVICE_NAMES)?.get(id) || t.unnamed;

function SyncStatus(): JSX.Element {
  const last = lastSyncs.value[me.value];
  if (last && isRefusal(last)) return <Failure text={wordFailure(last)} />;
  return <small>{last ? t.synced({ when: wordDateTime(last.at) }) : t.syncing}</small>;
}

export function DeviceList({
  devices,
  onChange,
}: {
  devices: readonly Device[];
  onChange(): void;
}): JSX.Element {
  const [chosen, setChosen] = useState<Device | null>(null);

  async function remove({ id }: Device): Promise<Refusal | void> {
    const answer = await removeDevice(BASE, tokenOf(), id);
    if (isRefusal(answer) && answer.refused !== 'no-such-device') return answer;
    note(DEVICE_NAMES, id, null);
    onChange();
  }

  return (
    <section class="paper stack">
      <h2>{t.list}</h2>
      <ul class="plain stack">
        {devices.map((device) => (
          <li key={device.id} class="row spread">
            <span>
              <bdi>{nameOf(device)}</bdi> {device.current && <span class="badge">{t.current}</span>}
              {!device.current && device.linkedAt !== null && (
                <small>
                  {t.dates({
                    linked: wordDateTime(device.linkedAt),
                    seen: wordDate(device.seenAt ?? device.linkedAt),
                  })}
                </small>
              )}
            </span>
            {!device.current && (
              <Button
                kind="quiet"
                icon="trash"
                label={t.removeNamed({ name: nameOf(device) })}
                onClick={() => setChosen(device)}
              />
            )}
          </li>
        ))}
      </ul>
      <SyncStatus />
      {chosen && (
        <Confirm
          title={t.removeNamed({ name: named(nameOf(chosen)) })}
          action={t.remove}
          onConfirm={() => remove(chosen)}
          onClose={() => setChosen(null)}
        >
          <p>{t.removing}</p>
          <p>{t.stolen}</p>
        </Confirm>
      )}
    </section>
  );
}
