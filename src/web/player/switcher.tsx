import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { HAS_SERVER, href } from '../browser/route.ts';
import { texts } from '../language/texts.ts';
import { MAX_PEOPLE, me, people, switchTo } from '../storage/people.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { FaceButton, PersonList } from './person-list.tsx';
import { lookOf, shownName } from './profile.ts';

const t = texts('app', 'people');

/** The present person's face. One more tap hands the device to someone else. */
export function Switcher(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <FaceButton
        look={lookOf()}
        label={t.player({ name: shownName(me.value) })}
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Dialog title={t.who} onClose={() => setOpen(false)}>
          <PersonList chosen={me.value} onChoose={(person) => (setOpen(false), switchTo(person))} />
          <Button icon="person" href={href('me')}>
            {t.profile}
          </Button>
          {people.value.length < MAX_PEOPLE && (
            <Button icon="plus" href={href('me', 'new')}>
              {t.add}
            </Button>
          )}
          <Button icon="devices" href={HAS_SERVER ? href('link') : href('me', 'data')}>
            {t.elsewhere}
          </Button>
        </Dialog>
      )}
    </>
  );
}
