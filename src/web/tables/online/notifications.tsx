import type { JSX } from 'preact';
import type { Refusal } from '../../../table/refusal.ts';
import { texts } from '../../language/texts.ts';
import { Button } from '../../ui/button.tsx';
import { Toggle } from '../../ui/fields.tsx';
import { showRefusal, wordRefusal } from '../shared/refusals.ts';
import { permission, pushObstacle } from './push-obstacle.ts';
import {
  pushChoice,
  subscriptionFailure,
  turnNotificationsOff,
  turnNotificationsOn,
} from './subscription.ts';
import { token } from '../../player/token.ts';

const t = texts('notifications', 'switch');
const obstacles = texts('notifications', 'obstacles');

const wordFailure = (refusal: Refusal): string | null =>
  refusal.refused === 'no-push-service' ? t.noService : wordRefusal(refusal);

async function change(isOn: boolean): Promise<void> {
  if (isOn) return turnNotificationsOn();
  const refusal = token.value === null ? null : await turnNotificationsOff(token.value);
  if (refusal) showRefusal(refusal);
}

/** The present person's switch for notifications on this device, or why there can be none and what to do. */
export function Notifications(): JSX.Element {
  const obstacle = pushObstacle();
  if (obstacle !== null) {
    return (
      <div class="field">
        {t.impossible}
        <small>{obstacles[obstacle]}</small>
      </div>
    );
  }
  const choice = permission.value === 'granted' ? (pushChoice() ?? 'off') : 'off';
  const failure = subscriptionFailure();
  return (
    <div class="stack">
      <Toggle
        label={t.label}
        note={failure ? undefined : t[choice]}
        value={choice !== 'off'}
        onChange={(isOn) => void change(isOn)}
      />
      {failure && (
        <>
          <small class="error" role="alert">
            {t.failed} {wordFailure(failure)}
          </small>
          <Button onClick={turnNotificationsOn}>{t.retry}</Button>
        </>
      )}
    </div>
  );
}
