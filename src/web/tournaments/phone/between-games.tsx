import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { href } from '../../browser/route.ts';
import { texts } from '../../language/texts.ts';
import { useGameColour } from '../../tables/shared/game-colour.ts';
import { Button } from '../../ui/button.tsx';
import { Screen } from '../../ui/screen.tsx';
import { Desk, NightInvitation } from '../organiser/desk.tsx';
import { NextStep } from '../organiser/next-step.tsx';
import { TablesProgress } from '../organiser/tables-progress.tsx';
import type { DeskProps } from '../organiser/task.ts';
import { RoundRows } from '../programme/round-rows.tsx';
import { PastRounds } from '../results/past-rounds.tsx';
import { RoundStory } from '../results/round-story.tsx';
import { Standings } from '../results/standings.tsx';
import { lastRoundOver, nextRound } from '../shared/rounds.ts';
import { roundInPlay } from '../../../tournament/state.ts';
import { Arrivals } from './arrivals.tsx';
import { JoinForm } from './join-form.tsx';
import { ComeBackButton, OwnPlace } from './own-place.tsx';
import { situationOf } from './situation.ts';
import { Status } from './status.tsx';
import { TableScores } from './table-scores.tsx';
import { UpNext } from './up-next.tsx';
import type { OwnTable } from './use-own-table.ts';

const t = texts('night', 'setup');
const invitation = texts('online', 'invitation');
const programme = texts('night', 'programme');

interface Props extends DeskProps {
  /** The player's table in the round in play, which they have done with. */
  readonly table: OwnTable | null;
  onJoin(): void;
}

/** A games night that is not over, for someone who has no board to play. */
export function BetweenGames({ table, onJoin, ...desk }: Props): JSX.Element {
  const { night } = desk;
  const { view, place } = night;
  const game = table?.connection.view;
  const situation = situationOf(night, game?.seats[table!.seat]!.resigned === true);
  // The news is at the top. The organiser may be busy further down.
  useLayoutEffect(() => void (place.organiser || scrollTo(0, 0)), [situation]);
  const [last, inPlay, next] = [lastRoundOver(view), roundInPlay(view), nextRound(view)];
  const own = place.key ?? undefined;
  const isLobby = view.phase === 'lobby';
  useGameColour((inPlay ?? next)?.game);
  return (
    <Screen title={t.title} isWide>
      <div class="columns">
        <div class="stack">
          <Status night={night} situation={situation}>
            {situation === 'invited' && <JoinForm night={night} />}
            {place.status === 'out' && !place.organiser && (
              <Button kind="quiet" icon="television" href={href('n', view.code, 'tv')}>
                {invitation.television}
              </Button>
            )}
            {situation === 'left' && <ComeBackButton night={night} />}
            {place.organiser && <NextStep {...desk} />}
          </Status>
          {place.organiser && isLobby && <NightInvitation night={night} />}
          {inPlay && game?.phase === 'over' && <TableScores view={game} />}
          {inPlay && place.organiser && <TablesProgress night={night} round={inPlay} />}
          {next && (place.status === 'in' || place.organiser) && <UpNext view={view} round={next} />}
          {!inPlay && last && <RoundStory view={view} round={last} own={own} />}
          {place.organiser && !isLobby && <NightInvitation night={night} />}
        </div>
        <div class="stack">
          {place.organiser ? (
            <Desk {...desk} />
          ) : (
            <>
              {last ? <Standings view={view} own={own} /> : <Arrivals players={view.standings} />}
              <section class="paper stack">
                <h2>{programme.title}</h2>
                <RoundRows rounds={view.rounds} />
                <small>{programme.points}</small>
              </section>
            </>
          )}
          {last && <PastRounds view={view} own={own} />}
        </div>
      </div>
      <footer class="row centred">
        <OwnPlace night={night} onJoin={onJoin} />
      </footer>
    </Screen>
  );
}
