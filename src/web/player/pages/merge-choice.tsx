import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Profile } from '../../../progress/settings.ts';
import type { Refusal } from '../../../table/refusal.ts';
import { named } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { MAX_PEOPLE, me, people, type PersonId } from '../../storage/people.ts';
import { Button } from '../../ui/button.tsx';
import { Loading, useLoaded } from '../../ui/loading.tsx';
import { Face } from '../face.tsx';
import { needsServer, syncing } from '../link-state.ts';
import { addPerson, nameIn, profileOf } from '../profile.ts';
import { Failure } from './failure.tsx';
import { hasPast } from './has-past.ts';
import { removePerson } from './remove-person.ts';
import { useTask } from './use-task.ts';
import css from './merge-choice.module.css';

const t = texts('player', 'merge');

interface Props {
  /** Of the player who would come to this device. */
  readonly profile: Profile;
  /** What agreeing means. */
  readonly note: string;
  /** It joins two players on the server, and not only on this device. */
  readonly isLink?: boolean;
  /** Merges that player with this person. It is safe to repeat. */
  onMerge(person: PersonId): Promise<Refusal | null>;
  onCancel(): void;
}

/** Shows whose player it is, and asks, before anything is merged. */
export function MergeChoice({ profile, note, isLink, onMerge, onCancel }: Props): JSX.Element {
  const task = useTask();
  const name = nameIn(profile);
  const isNamesake = (person: PersonId): boolean =>
    name !== null && nameIn(profileOf(person))?.toLowerCase() === name.toLowerCase();
  const [person] = useState(() => [me.value, ...people.value].find(isNamesake) ?? me.value);
  const [own] = useState(nameIn(profileOf(person)));
  const isSomeone = useLoaded(async () => own !== null || hasPast(person), person);
  const added = useRef<PersonId | null>(null);
  if (isSomeone === undefined) return <Loading />;
  // A merge cannot be undone, so it is not the obvious step for someone who goes by another name.
  const isAlike = own === null || isNamesake(person);

  async function addApart(): Promise<Refusal | null> {
    const refusal = await onMerge((added.current ??= await addPerson()));
    // A join that had no answer may have been made, and only this person's token can finish it.
    if (refusal && !needsServer(added.current)) {
      await removePerson(added.current);
      added.current = null;
    }
    return refusal;
  }

  const together = (
    <Button
      kind={isAlike ? 'primary' : undefined}
      disabled={task.isBusy}
      onClick={() => task.run(() => onMerge(person))}
    >
      {isSomeone ? t.merge : t.yes}
    </Button>
  );
  const apart = isSomeone && (people.value.length < MAX_PEOPLE || added.current !== null) && (
    <Button kind={isAlike ? undefined : 'primary'} disabled={task.isBusy} onClick={() => task.run(addApart)}>
      {t.apart}
    </Button>
  );
  return (
    <section class={`paper stack centred ${css.choice}`}>
      <Face look={profile.face ? profile : undefined} />
      <h2>{name ? t.question({ name: named(name) }) : t.nameless}</h2>
      {isSomeone && <p>{own ? t.hasPast({ name: named(own) }) : t.hasNamelessPast}</p>}
      {isLink && syncing.of(person).value.isOn && <p>{t.allDevices}</p>}
      <small>{note}</small>
      <Failure text={task.failure} />
      {task.isBusy && <p role="status">{t.busy}</p>}
      {isAlike ? [together, apart] : [apart, together]}
      <Button kind="quiet" disabled={task.isBusy} onClick={onCancel}>
        {t.no}
      </Button>
    </section>
  );
}
