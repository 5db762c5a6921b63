import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { deletePlayer } from '../../../client/me.ts';
import type { Me } from '../../../protocol/me.ts';
import { isRefusal, type Refusal } from '../../../table/refusal.ts';
import { BASE } from '../../browser/route.ts';
import { toast } from '../../browser/toast.ts';
import { list, named, number } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { me } from '../../storage/people.ts';
import { token, tokenOf } from '../token.ts';
import { Button } from '../../ui/button.tsx';
import { leaveServer } from '../upkeep/leave-server.ts';
import { Confirm } from './confirm.tsx';

const t = texts('player', 'server');

async function deleteFromServer(): Promise<Refusal | void> {
  const person = me.peek();
  const answer = await deletePlayer(BASE, tokenOf(person));
  if (isRefusal(answer) && answer.refused !== 'device-removed') return answer;
  await leaveServer(person);
  toast(t.deleted);
}

/** What the server keeps, and the way to have it deleted. */
export function ServerData({ account }: { account: Me | null }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const { facts = 0, bytes = 0 } = account?.stored ?? {};
  const circles = account?.circles.map(({ name }) => named(name)) ?? [];
  return (
    <section class="paper stack">
      <h2>{t.title}</h2>
      {[t.alone, t.online, t.linked, t.circle, t.notified, t.never].map(({ when, what }) => (
        <p>
          <b>{when}</b> {what}
        </p>
      ))}
      {(account || token.value === null) && (
        <small>{t.now({ count: facts, size: number(Math.ceil(bytes / 1000)) })}</small>
      )}
      {circles.length > 0 && <small>{t.circles({ names: list(circles) })}</small>}
      {token.value !== null && (
        <Button icon="trash" onClick={() => setAsking(true)}>
          {t.delete}
        </Button>
      )}
      {isAsking && (
        <Confirm
          title={t.delete}
          action={t.confirm}
          isGrave
          onConfirm={deleteFromServer}
          onClose={() => setAsking(false)}
        >
          <p>{t.goes}</p>
          <p>{t.stays}</p>
          <p>{t.copies}</p>
        </Confirm>
      )}
    </section>
  );
}
