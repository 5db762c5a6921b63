import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Profile } from '../../../progress/settings.ts';
import type { Refusal } from '../../../table/refusal.ts';
import { named } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { MAX_PEOPLE, me, people, type PersonId } from '../../storage/people.ts';
import { Button } from '../../ui/button.tsx';
import { Loading, useLoaded } from '../../ui/loading.tsx';
import { Face } from '../face.tsx';
import { addPerson, nameIn, ownName } from '../profile.ts';
import { Failure } from './failure.tsx';
import { hasPast } from './has-past.ts';
import { removePerson } from './remove-person.ts';
import { useTask } from './use-task.ts';
import css from './merge-choice.module.css';

const t = texts('player', 'merge');

interface Props {
  /** Of the player who would come to this device. */
  readonly profile: Profile | undefined;
  /** What agreeing means. */
  readonly note: string;
  /** Merges that player with this person. It is safe to repeat. */
  onMerge(person: PersonId): Promise<Refusal | null>;
  onCancel(): void;
}

/** Shows whose player it is, and asks, before anything is merged. */
export function MergeChoice({ profile, note, onMerge, onCancel }: Props): JSX.Element {
  const task = useTask();
  const isSomeone = useLoaded(async () => ownName() !== null || hasPast(me.value), me.value);
  const added = useRef<PersonId | null>(null);
  if (isSomeone === undefined) return <Loading />;
  const [name, own] = [profile && nameIn(profile), ownName()];
  const isAlike = !isSomeone || !name || !own || name.toLowerCase() === own.toLowerCase();

  async function addApart(): Promise<Refusal | null> {
    const refusal = await onMerge((added.current ??= await addPerson()));
    // With no answer, the merge may have been made, and only this person's token can finish it.
    if (refusal && refusal.refused !== 'unreachable') {
      await removePerson(added.current);
      added.current = null;
    }
    return refusal;
  }

  const together = (
    <Button
      kind={isAlike ? 'primary' : undefined}
      disabled={task.isBusy}
      onClick={() => task.run(() => onMerge(me.value))}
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
      <Face look={profile} />
      <h2>{name ? t.question({ name: named(name) }) : t.nameless}</h2>
      {isSomeone && <p>{own ? t.hasPast({ name: named(own) }) : t.hasNamelessPast}</p>}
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
