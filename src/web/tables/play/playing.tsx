import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { gameTime } from '../../../table/clock.ts';
import { titleOf } from '../../games/list.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Stage } from '../../ui/screen.tsx';
import { cue } from '../../browser/sound.ts';
import { texts } from '../../language/texts.ts';
import { ReactButton } from './online-parts.tsx';
import { personAt } from '../local/connection.ts';
import { BoardFrame } from '../shared/board-frame.tsx';
import type { Session } from '../shared/session.ts';
import { TableMenu } from './table-menu.tsx';
import css from './playing.module.css';

const t = texts('tables', 'playing');

interface Props extends Session {
  /** What a games night adds to the table's menu, and to its pause. */
  readonly nightActions?: ComponentChildren;
  showResults(): void;
}

export function Playing({ showResults, nightActions, ...session }: Props): JSX.Element {
  const { connection, view, ui, mine, isTelevision, send } = session;
  const name = titleOf(view.game);
  const { paused } = view.clock;
  // A games night's pause is the organiser's to end.
  const isOwnPause = paused && view.tournament === undefined;
  const isMyTurn = !paused && ui.actors(view.play).some((seat) => mine.includes(seat));
  const hasCompany = mine.length < view.seats.length;
  useEffect(() => void (isMyTurn && hasCompany && cue('yourTurn')), [isMyTurn]);
  const [isMenuOpen, setMenuOpen] = useState(false);
  const canPause = connection.can.pause && view.phase === 'playing';
  const controls = canPause ? (
    <Button icon="pause" label={t.pause} onClick={() => send({ type: 'pause' })} />
  ) : (
    <>
      <Button icon="menu" label={t.menu} onClick={() => setMenuOpen(true)} />
      {connection.can.react && mine.length > 0 && (hasCompany || !view.tournament) && (
        <ReactButton connection={connection} />
      )}
    </>
  );
  return (
    <Stage title={isMyTurn ? `${t.yourTurn} · ${name}` : name}>
      <BoardFrame isHidden={paused}>
        <ui.Board
          view={view}
          play={view.play}
          mine={mine}
          personAt={(seat) => personAt(connection, seat)}
          display={isTelevision ? 'television' : 'live'}
          controls={controls}
          now={() => gameTime(connection.view!.clock, connection.now())}
          move={(seat, move) => send({ type: 'move', seat, move })}
          hurry={connection.hurry}
          showResults={showResults}
        />
      </BoardFrame>
      {paused && !isOwnPause && (
        <section class={`paper stack centred ${css.paused}`}>
          <Icon name="pause" />
          <h2>{t.held}</h2>
          <p role="status">{t.heldNote}</p>
          {nightActions}
          <Button icon="menu" onClick={() => setMenuOpen(true)}>
            {t.menu}
          </Button>
        </section>
      )}
      {(isOwnPause || isMenuOpen) && (
        <TableMenu
          {...session}
          isPause={isOwnPause}
          nightActions={nightActions}
          onClose={() => (isOwnPause ? void send({ type: 'resume' }) : setMenuOpen(false))}
        />
      )}
    </Stage>
  );
}
