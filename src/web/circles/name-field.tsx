import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cleanName, isName, MAX_NAME_LENGTH } from '../../table/name.ts';
import { texts } from '../language/texts.ts';
import { TextField } from '../ui/fields.tsx';

const t = texts('circles', 'name');

/** The field for a circle's name, what it holds, and a check that complains where that is no name. */
export function useCircleName(first = ''): [field: JSX.Element, name: string, check: () => boolean] {
  const [typed, setTyped] = useState(first);
  const [wasChecked, setChecked] = useState(false);
  const name = cleanName(typed);
  const field = (
    <TextField
      label={t.label}
      value={typed}
      placeholder={t.example}
      error={wasChecked && !isName(name) ? t.needed : undefined}
      maxLength={MAX_NAME_LENGTH}
      autofocus
      onChange={setTyped}
    />
  );
  function check(): boolean {
    setChecked(true);
    return isName(name);
  }
  return [field, name, check];
}
