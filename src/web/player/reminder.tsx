import type { JSX } from 'preact';
import { HAS_SERVER, href } from '../browser/route.ts';
import { texts } from '../language/texts.ts';
import { me } from '../storage/people.ts';
import { Button } from '../ui/button.tsx';
import { useLoaded } from '../ui/loading.tsx';
import { appleDisplay } from './device-name.ts';
import { changeSyncing, syncing } from './link-state.ts';
import { hasProgress } from './past.ts';
import css from './reminder.module.css';

const t = texts('app', 'reminder');

function Card(props: { text: string; action: string; to: string; onDismiss(): void }): JSX.Element {
  return (
    <div class={`paper ${css.card}`}>
      <p>{props.text}</p>
      <Button href={props.to}>{props.action}</Button>
      <Button kind="quiet" icon="close" label={t.dismiss} onClick={props.onDismiss} />
    </div>
  );
}

/** At most one thing that the home page has to say of the player's progress, and nothing to a newcomer. */
export function Reminder(): JSX.Element | null {
  const { isOn, isOfferSettled, wasRemoved, isArrivalSettled } = syncing.value;
  const isAtStake = useLoaded(() => hasProgress(me.value), me.value);
  const link = HAS_SERVER ? href('link') : href('me', 'data');
  if (wasRemoved) {
    return (
      <Card
        text={t.removed}
        action={t.linkAgain}
        to={link}
        onDismiss={() => changeSyncing({ wasRemoved: false })}
      />
    );
  }
  if (isAtStake === false && !isOn && !isArrivalSettled && appleDisplay() === 'app') {
    return (
      <Card
        text={t.newApp}
        action={t.bring}
        to={link}
        onDismiss={() => changeSyncing({ isArrivalSettled: true })}
      />
    );
  }
  if (!isAtStake || isOfferSettled) return null;
  return (
    <Card
      text={isOn ? t.noWayBack : t.onlyHere}
      action={t.keep}
      to={href('me', HAS_SERVER ? 'devices' : 'data')}
      onDismiss={() => changeSyncing({ isOfferSettled: true })}
    />
  );
}
