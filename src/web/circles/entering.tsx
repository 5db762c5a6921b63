// What making a circle and joining one have in common.
import type { ComponentChildren, JSX } from 'preact';
import { DAILY_PREFIXES, daysOfWeek } from '../../progress/week.ts';
import { isRefusal, type Refusal } from '../../table/refusal.ts';
import { route } from '../browser/route.ts';
import { today } from '../browser/today.ts';
import { texts } from '../language/texts.ts';
import { syncing } from '../player/link-state.ts';
import { Failure } from '../player/pages/failure.tsx';
import { useTask } from '../player/pages/use-task.ts';
import { tokenOf } from '../player/token.ts';
import { sendProfile, turnSyncOn } from '../player/upkeep/sync.ts';
import { storePending } from '../storage/facts.ts';
import { me } from '../storage/people.ts';
import { useNameField } from '../tables/online/name-field.tsx';
import { offerNotifications } from '../tables/online/subscription.ts';
import { Button } from '../ui/button.tsx';

const t = texts('circles', 'entering');

/** A circle reads its members' facts on the server. This week's go first, since years of others may take minutes. */
export async function shareDailies(person = me.peek()): Promise<void> {
  if (syncing.of(person).value.isOn) return;
  void turnSyncOn(person);
  await storePending();
  await sendProfile(
    person,
    daysOfWeek(today()).flatMap((day) => DAILY_PREFIXES.map((prefix) => prefix + day)),
  );
}

interface Props {
  /** The button's text. */
  readonly action: string;
  /** Any fields beyond the player's name. */
  readonly children?: ComponentChildren;
  /** False, with a complaint, where those are not filled in. */
  check?(): boolean;
  enter(token: string, memberName: string): Promise<{ id: string } | Refusal>;
  onEntered(id: string): void;
}

/** Asks for a name, and says what the members will see. */
export function EnteringForm({ action, children, check, enter, onEntered }: Props): JSX.Element {
  const [nameField, askName] = useNameField();
  const task = useTask();
  function submit(event: Event): void {
    event.preventDefault();
    const [name, person, here] = [askName(), me.peek(), route.peek()];
    if (check?.() === false || !name) return;
    offerNotifications();
    void task.run(async () => {
      const answer = await enter(tokenOf(person), name);
      if (isRefusal(answer)) return answer;
      await shareDailies(person);
      if (route.peek() === here) onEntered(answer.id);
      return null;
    });
  }
  return (
    <form class="stack" onSubmit={submit}>
      {children}
      {nameField}
      <small>{t.shown}</small>
      {!syncing.value.isOn && <small>{t.sent}</small>}
      <Failure text={task.failure} />
      <Button kind="primary" submits disabled={task.isBusy}>
        {action}
      </Button>
    </form>
  );
}
