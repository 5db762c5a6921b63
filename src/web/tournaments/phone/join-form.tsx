import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Profile } from '../../../progress/settings.ts';
import { toast } from '../../browser/toast.ts';
import { named } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { ProfileFields } from '../../player/pages/profile-fields.tsx';
import { changeProfile, lookOf, nameIn, profileOf } from '../../player/profile.ts';
import { Button } from '../../ui/button.tsx';
import { send } from '../shared/send.ts';
import type { Night } from '../shared/use-tournament.ts';
import { ownLine } from './own-standing.ts';

const t = texts('night', 'join');

/** Joins with a name and a face, or changes them. They become the person's own on this device. */
export function JoinForm({ night, onJoined }: { night: Night; onJoined?(): void }): JSX.Element {
  const [changes, setChanges] = useState<Partial<Profile>>({});
  const [stage, setStage] = useState<'typing' | 'asked' | 'joining'>('typing');
  const profile = { ...profileOf(), ...lookOf(), ...changes };
  const name = nameIn(profile);
  async function join(event: JSX.TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (stage === 'joining') return;
    if (name === null) {
      event.currentTarget.querySelector('input')!.focus();
      return setStage('asked');
    }
    setStage('joining');
    changeProfile(changes);
    const isIn = await send(night, {
      type: 'join',
      name,
      look: { face: profile.face, colour: profile.colour },
    });
    setStage('typing');
    if (!isIn) return;
    // The name may be taken, or the organiser may have chosen another.
    const given = ownLine({ view: night.connection.view!, place: night.connection.place! })?.name;
    if (given !== undefined && given !== name) toast(t.called({ name: named(given) }));
    onJoined?.();
  }
  return (
    <form class="stack" onSubmit={join}>
      <ProfileFields
        profile={profile}
        error={stage === 'asked' && name === null ? t.needed : undefined}
        onChange={(change) => setChanges({ ...changes, ...change })}
      />
      <Button kind="primary" submits isSticky disabled={stage === 'joining'}>
        {night.place.status === 'in' ? t.save : t.join}
      </Button>
    </form>
  );
}
