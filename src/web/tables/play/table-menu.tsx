import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Receipt } from '../../../table/action.ts';
import type { Seat } from '../../../table/game.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Lazy } from '../../ui/loading.tsx';
import { go, href } from '../../browser/route.ts';
import { Settings } from '../../ui/settings.tsx';
import { texts } from '../../language/texts.ts';
import type { Session } from '../shared/session.ts';
import { Invitation, Notifications, ResignButton } from './online-parts.tsx';

const t = texts('tables', 'menu');

interface Props extends Session {
  /** Where the player can pause the game, this is also the pause screen. */
  readonly isPause: boolean;
  readonly nightActions: ComponentChildren;
  onClose(): void;
}

export function TableMenu(props: Props): JSX.Element {
  const { view, ui, mine, connection, isPause, nightActions, send, onClose } = props;
  const isRound = view.tournament !== undefined;
  const [showsRules, setShowsRules] = useState(false);
  async function move(seat: Seat, move: unknown): Promise<Receipt> {
    if (isPause) await send({ type: 'resume' });
    else onClose();
    return send({ type: 'move', seat, move });
  }
  async function leave(type: 'leave' | 'resign'): Promise<void> {
    if (isRefusal(await send({ type }))) return;
    if (connection.view!.phase === 'playing' && !isRound) go();
    else onClose();
  }
  return (
    <Dialog title={isPause ? t.paused : t.menu} onClose={onClose}>
      <Button kind="primary" icon="play" autofocus onClick={onClose}>
        {t.resume}
      </Button>
      {nightActions}
      {ui.MenuActions && <ui.MenuActions view={view} play={view.play} mine={mine} move={move} />}
      <div class="row filled">
        <Button icon="book" onClick={() => setShowsRules(true)}>
          {t.rules}
        </Button>
        <Button icon="home" href={href()}>
          {t.home}
        </Button>
      </div>
      {mine.length > 0 && !isRound && <small>{t.kept}</small>}
      {connection.can.invite && mine.length > 0 && view.settings.clock === null && <Notifications />}
      <Settings />
      {connection.can.invite && !isRound && <Invitation code={view.code} isTelevision={false} />}
      {connection.can.standIn && mine.length > 0 && view.phase === 'playing' && (
        <>
          {(!isRound || view.seats.length > 1) && (
            <Button kind="quiet" icon="bot" onClick={() => leave('leave')}>
              {isRound ? t.stepAway : t.leave}
            </Button>
          )}
          <ResignButton kind="quiet" isRound={isRound} onResign={() => leave('resign')} />
        </>
      )}
      {showsRules && (
        <Dialog title={t.rules} onClose={() => setShowsRules(false)}>
          <Lazy load={ui.rules} path={[]} />
        </Dialog>
      )}
    </Dialog>
  );
}
