import type { JSX } from 'preact';
import { InputError } from '../../../notation/input-error.ts';
import { checkRecord } from '../../../notation/record.ts';
import { isEveryRollChecked } from '../../../table/replay.ts';
import { Icon } from '../../ui/icon.tsx';
import { useLoaded } from '../../ui/loading.tsx';
import { say } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import type { Session } from '../shared/session.ts';
import css from './fairness-check.module.css';

const t = texts('online', 'fairness');

/** Checks a finished game against the commitment that this page was first shown. Offline, it says nothing. */
export function FairnessCheck({ connection, commitment }: Session): JSX.Element | null {
  const verdict = useLoaded(async () => {
    try {
      return isEveryRollChecked(checkRecord({ ...(await connection.record()), commitment }));
    } catch (error) {
      return error instanceof InputError && error;
    }
  }, connection);
  if (!verdict) return null;
  return verdict === true ? (
    <small class={css.fair}>
      <Icon name="shield" /> {t.fair}
    </small>
  ) : (
    <p class="error" role="alert">
      {say(verdict.wording)}
    </p>
  );
}
