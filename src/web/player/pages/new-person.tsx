import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { gameNamed } from '../../../games/list.ts';
import type { Profile } from '../../../progress/settings.ts';
import { distinctName } from '../../../table/name.ts';
import { href, redirect } from '../../browser/route.ts';
import { texts } from '../../language/texts.ts';
import { MAX_PEOPLE, people, switchTo } from '../../storage/people.ts';
import { changeSetup, lastSetupOf } from '../../tables/local/last-setup.ts';
import { Button } from '../../ui/button.tsx';
import type { PageProps } from '../../ui/loading.tsx';
import { Screen } from '../../ui/screen.tsx';
import { addPerson, nameIn, newLook, profileOf } from '../profile.ts';
import { ProfileFields } from './profile-fields.tsx';

const t = texts('player', 'newPerson');

/** `me/new` hands the device to the newcomer. `me/new/GAME/SEAT` gives them that seat round one screen instead. */
export function NewPerson({ path: [id = '', place] }: PageProps): JSX.Element {
  const [profile, setProfile] = useState<Profile>(() => ({ name: '', ...newLook() }));
  const [stage, setStage] = useState<'typing' | 'asked' | 'adding'>('typing');
  const [game, seat] = [gameNamed(id), Number(place)];
  const back = game ? [game.id] : [];
  const name = nameIn(profile);
  const names = people.value.flatMap((person) => nameIn(profileOf(person)) ?? []);
  const error =
    people.value.length >= MAX_PEOPLE
      ? t.tooMany({ most: MAX_PEOPLE })
      : name === null
        ? t.needed
        : distinctName(name, names) === name
          ? undefined
          : t.taken;

  async function add(event: Event): Promise<void> {
    event.preventDefault();
    if (stage === 'adding') return;
    if (error) return setStage('asked');
    setStage('adding');
    const person = await addPerson({ ...profile, name: name! });
    if (game && seat > 0)
      changeSetup(game, {
        people: lastSetupOf(game).people.map((other, at) => (at === seat ? person : other)),
      });
    else switchTo(person);
    redirect(...back);
  }

  return (
    <Screen title={t.title} back={href(...back)}>
      <form class="paper stack" onSubmit={add}>
        <p>{t.pitch}</p>
        <ProfileFields
          profile={profile}
          error={stage === 'asked' ? error : undefined}
          autofocus
          onChange={(change) => setProfile({ ...profile, ...change })}
        />
        <Button kind="primary" submits>
          {t.add}
        </Button>
      </form>
    </Screen>
  );
}
