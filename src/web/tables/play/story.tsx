import type { JSX } from 'preact';
import {
  bestRound,
  leaderOf,
  takingOfLead,
  standingsByRound,
  type AfterRound,
} from '../../../progress/story.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { named } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { useLoaded } from '../../ui/loading.tsx';
import { replayAny } from '../history/replay-any.ts';
import { SeatFace } from '../shared/seat-face.tsx';
import type { Session } from '../shared/session.ts';
import { StoryChart } from './story-chart.tsx';
import css from './story.module.css';

const t = texts('tables', 'story');

function sentences({ view, ui, mine }: Session, rounds: readonly AfterRound[]): string[] {
  const nameOf = (seat: number): string => named(view.seats[seat]!.name);
  const isYou = (seat: number): boolean => mine.length === 1 && mine[0] === seat;
  const [winner, ...others] = view.standing!.winners;
  const lead = others.length === 0 ? takingOfLead(rounds, winner!) : null;
  const best = bestRound(rounds);
  const told: string[] = [];
  if (lead) {
    const facts = {
      name: nameOf(winner!),
      round: lead.round + 1,
      deficit: ui.wordScore(lead.deficit, view.play),
    };
    if (lead.round === 0) told.push(isYou(winner!) ? t.youThroughout : t.throughout(facts));
    else if (lead.deficit === 0) told.push((isYou(winner!) ? t.youPulledAway : t.pulledAway)(facts));
    else told.push((isYou(winner!) ? t.youCameBack : t.cameBack)(facts));
  }
  if (best) {
    const facts = {
      name: nameOf(best.seat),
      round: best.round + 1,
      score: ui.wordScore(best.gain, view.play),
    };
    told.push((isYou(best.seat) ? t.yourBest : t.best)(facts));
  }
  return told;
}

/** How the lead went, from the game's record. Where that cannot be had, or there was one round only, nothing. */
export function Story(session: Session): JSX.Element | null {
  const { connection, view } = session;
  const isAlone = view.seats.length < 2;
  const rounds = useLoaded(async () => {
    if (isAlone) return [];
    const checked = replayAny(await connection.record().catch(() => null));
    return isRefusal(checked) ? [] : standingsByRound(checked);
  }, connection);
  if (isAlone || (rounds && rounds.length < 2)) return null;
  return (
    <section class={`paper ${css.story}`}>
      <h2>{t.title}</h2>
      <div class={css.chart}>
        {rounds && <StoryChart rounds={rounds.map(({ scores }) => scores)} seats={view.seats} />}
      </div>
      <ol class={`plain ${css.leaders}`} aria-label={t.leaders}>
        {rounds?.map((standing, round) => {
          const leader = view.seats[leaderOf(standing) ?? -1];
          return (
            <li>
              {leader ? <SeatFace seat={leader} /> : <i aria-hidden="true">=</i>}
              <span aria-hidden="true">{round + 1}</span>
              <span class="unseen">
                {leader
                  ? t.leads({ round: round + 1, name: named(leader.name) })
                  : t.level({ round: round + 1 })}
              </span>
            </li>
          );
        })}
      </ol>
      <p>{rounds && sentences(session, rounds).join(' ')}</p>
    </section>
  );
}
