import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../../table/name.ts';
import { TextField } from '../../ui/fields.tsx';
import { changeProfile, ownName, profileOf } from '../../player/profile.ts';
import { texts } from '../../language/texts.ts';

const t = texts('online', 'name');

/** The field for the player's name, and a way to ask for that name, which complains where there is none. */
export function useNameField(autofocus = false): [field: JSX.Element, ask: () => string | null] {
  const [wasAsked, setAsked] = useState(false);
  const field = (
    <TextField
      label={t.name}
      value={profileOf().name}
      error={wasAsked && !ownName() ? t.needed : undefined}
      maxLength={MAX_NAME_LENGTH}
      autofocus={autofocus}
      onChange={(name) => changeProfile({ name })}
    />
  );
  function ask(): string | null {
    setAsked(true);
    return ownName();
  }
  return [field, ask];
}
