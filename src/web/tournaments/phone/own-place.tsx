import type { JSX } from 'preact';
import { texts } from '../../language/texts.ts';
import { Button } from '../../ui/button.tsx';
import { send } from '../shared/send.ts';
import type { Night } from '../shared/use-tournament.ts';
import { ownLine } from './own-standing.ts';

const t = texts('night', 'join');

export function ComeBackButton({ night }: { night: Night }): JSX.Element | undefined {
  const own = ownLine(night);
  return (
    own && (
      <Button kind="primary" onClick={() => send(night, { type: 'join', name: own.name })}>
        {t.comeBack}
      </Button>
    )
  );
}

/** What someone can do with their own place. Leaving asks nothing: they have no game in play, and can come back. */
export function OwnPlace({ night, onJoin }: { night: Night; onJoin(): void }): JSX.Element | null {
  const { status, organiser } = night.place;
  if (status !== 'in') {
    return organiser ? (
      <Button icon="person" onClick={onJoin}>
        {t.playToo}
      </Button>
    ) : null;
  }
  return (
    <>
      <Button kind="quiet" icon="pencil" onClick={onJoin}>
        {t.change}
      </Button>
      <Button kind="quiet" icon="close" onClick={() => send(night, { type: 'leave' })}>
        {organiser ? t.onlyOrganise : t.leave}
      </Button>
    </>
  );
}
