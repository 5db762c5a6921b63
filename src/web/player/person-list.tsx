import type { ComponentChildren, JSX } from 'preact';
import type { Look } from '../../table/look.ts';
import { people, type PersonId } from '../storage/people.ts';
import { Button } from '../ui/button.tsx';
import { Face } from './face.tsx';
import { lookOf, shownName } from './profile.ts';
import css from './person-list.module.css';

/** A round button that is all face. */
export function FaceButton({
  look,
  label,
  onClick,
}: {
  look?: Look;
  label: string;
  onClick(): void;
}): JSX.Element {
  return (
    <Button class={css.round} label={label} onClick={onClick}>
      <Face look={look} />
    </Button>
  );
}

interface PersonProps {
  readonly look?: Look;
  readonly isChosen: boolean;
  readonly children: string;
  onClick(): void;
}

export function PersonButton({ look, isChosen, children, onClick }: PersonProps): JSX.Element {
  return (
    <Button kind="quiet" class={css.person} aria-pressed={isChosen} onClick={onClick}>
      <Face look={look} />
      <bdi>{children}</bdi>
    </Button>
  );
}

interface Props {
  readonly chosen: PersonId | null;
  /** Someone who cannot be chosen. */
  readonly without?: PersonId | null;
  /** More buttons, after the people. */
  readonly children?: ComponentChildren;
  onChoose(person: PersonId): void;
}

/** The people on this device. */
export function PersonList({ chosen, without, children, onChoose }: Props): JSX.Element {
  return (
    <div class={css.people}>
      {people.value
        .filter((person) => person !== without)
        .map((person) => (
          <PersonButton
            key={person}
            look={lookOf(person)}
            isChosen={person === chosen}
            onClick={() => onChoose(person)}
          >
            {shownName(person)}
          </PersonButton>
        ))}
      {children}
    </div>
  );
}
