import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { href, route } from '../../browser/route.ts';
import { texts } from '../../language/texts.ts';
import { FaceButton, PersonButton, PersonList } from '../../player/person-list.tsx';
import { lookOf } from '../../player/profile.ts';
import { MAX_PEOPLE, people, switchTo, type PersonId } from '../../storage/people.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import type { LastSetup } from '../local/last-setup.ts';

const t = texts('tables', 'seatPicker');
const peopleTexts = texts('app', 'people');

interface Props {
  readonly setup: LastSetup;
  readonly seat: number;
  change(change: Partial<LastSetup>): void;
}

/** Gives a seat round one screen to someone on this device, or to a guest. */
export function SeatPicker({ setup, seat, change }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const person = setup.people[seat] ?? null;

  /** Someone who already has a seat swaps. Whoever ends in the first is the one who is playing on this device. */
  function choose(chosen: PersonId | null): void {
    setOpen(false);
    const seated = setup.people.map((other, at) =>
      at === seat ? chosen : other !== null && other === chosen ? person : other,
    );
    if (seated[0]) switchTo(seated[0]);
    change({ people: seated });
  }

  return (
    <>
      <FaceButton
        look={person === null ? undefined : lookOf(person)}
        label={t.who({ n: seat + 1 })}
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Dialog title={t.who({ n: seat + 1 })} onClose={() => setOpen(false)}>
          <PersonList chosen={person} without={person === null ? setup.people[0] : null} onChoose={choose}>
            {seat > 0 && (
              <PersonButton isChosen={person === null} onClick={() => choose(null)}>
                {t.guest}
              </PersonButton>
            )}
          </PersonList>
          <small>{t.note}</small>
          {people.value.length < MAX_PEOPLE && (
            <Button icon="plus" href={href('me', 'new', ...route.value.slice(0, 1), String(seat))}>
              {peopleTexts.add}
            </Button>
          )}
        </Dialog>
      )}
    </>
  );
}
