import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Profile } from '../../../progress/settings.ts';
import type { Look } from '../../../table/look.ts';
import { MAX_NAME_LENGTH } from '../../../table/name.ts';
import { texts } from '../../language/texts.ts';
import { TextField } from '../../ui/fields.tsx';
import { COLOURS, Face, FACES } from '../face.tsx';
import css from './profile-fields.module.css';

const t = texts('player', 'profile');
const NAMES: Record<keyof Look, Readonly<Record<string, string>>> = {
  face: texts('player', 'faces'),
  colour: texts('player', 'colours'),
};

interface Props {
  readonly profile: Profile;
  /** What is wrong with the name. */
  readonly error?: string;
  readonly autofocus?: boolean;
  onChange(change: Partial<Profile>): void;
}

/** Each choice is shown as it would look. */
function LookChoice({
  part,
  all,
  profile,
  onChange,
}: Props & { part: keyof Look; all: readonly string[] }): JSX.Element {
  const name = useId();
  return (
    <div>
      <fieldset class="field">
        <legend>{t[part]}</legend>
        <div class={css.choices} data-part={part}>
          {all.map((one) => (
            <label class="overlaid ringed">
              <input
                type="radio"
                name={name}
                aria-label={NAMES[part][one]}
                checked={profile[part] === one}
                onChange={() => onChange({ [part]: one })}
              />
              <Face look={{ ...profile, [part]: one }} />
            </label>
          ))}
        </div>
      </fieldset>
    </div>
  );
}

export function ProfileFields(props: Props): JSX.Element {
  const { profile, error, autofocus, onChange } = props;
  return (
    <>
      <div class={css.head}>
        <Face look={profile} />
        <TextField
          label={t.name}
          value={profile.name}
          maxLength={MAX_NAME_LENGTH}
          {...{ error, autofocus }}
          onChange={(name) => onChange({ name })}
        />
      </div>
      <LookChoice {...props} part="face" all={FACES} />
      <LookChoice {...props} part="colour" all={COLOURS} />
    </>
  );
}
