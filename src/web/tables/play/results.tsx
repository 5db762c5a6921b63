import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { gameNamed } from '../../../games/list.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { boxOf } from '../../games/list.ts';
import { Button } from '../../ui/button.tsx';
import { celebrate } from '../../browser/motion.ts';
import { go, href, redirect } from '../../browser/route.ts';
import { Screen } from '../../ui/screen.tsx';
import { cue } from '../../browser/sound.ts';
import { announce, toast } from '../../browser/toast.ts';
import { list, named } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { Face } from '../../player/face.tsx';
import { downloadRecord } from '../history/records.ts';
import { wantedSeats } from '../online/wanted-seats.ts';
import { showRefusal } from '../shared/refusals.ts';
import { SeatName } from '../shared/seat-name.tsx';
import type { Session } from '../shared/session.ts';
import { Trophy } from '../shared/trophy.tsx';
import { Rank } from '../shared/rank.tsx';
import { FairnessCheck, ReactButton } from './online-parts.tsx';
import css from './results.module.css';

const t = texts('tables', 'results');
const seatTexts = texts('tables', 'seats');

function headline({ view, ui, mine }: Session): string {
  const { winners, scores } = view.standing!;
  const names = winners.map((seat) => named(view.seats[seat]!.name));
  if (scores.length === 1) return ui.wordScore(scores[0]!);
  if (winners.length > 1) return t.share({ names: list(names) });
  return mine.length === 1 && mine[0] === winners[0] ? t.youWin : t.wins({ name: names[0]! });
}

function Ranking({ view, ui }: Session): JSX.Element {
  const { scores, winners } = view.standing!;
  const merits = scores.map((score, seat) =>
    view.seats[seat]!.resigned && !winners.includes(seat) ? -1 : score,
  );
  const order = [...scores.keys()].sort((a, b) => merits[b]! - merits[a]!);
  return (
    <ol class={`${css.ranking} plain`} aria-label={t.ranking}>
      {order.map((seat) => {
        const rank = 1 + merits.filter((merit) => merit > merits[seat]!).length;
        return (
          <li>
            <Rank value={rank} isWinner={rank === 1} />
            <Face look={view.seats[seat]!.look} isBot={view.seats[seat]!.owner === null} />
            <SeatName class={css.name} seat={view.seats[seat]!} hasScore />
            {view.seats[seat]!.resigned && <small aria-hidden>{seatTexts.resigned}</small>}
            <b>{ui.wordScore(scores[seat]!)}</b>
          </li>
        );
      })}
    </ol>
  );
}

function RecordButtons({ source, view, ui }: Session): JSX.Element {
  return (
    <>
      {ui.review && (
        <Button icon="chart" href={href(source, view.code, 'review')}>
          {t.review}
        </Button>
      )}
      <Button icon="history" href={href(source, view.code, 'replay')}>
        {t.replay}
      </Button>
      <Button icon="download" onClick={() => downloadRecord(source, view.code)}>
        {t.download}
      </Button>
    </>
  );
}

function RankedResults(session: Session & { isFresh: boolean }): JSX.Element {
  const { source, connection, view, ui, mine, isTelevision, isFresh } = session;
  const { winners, scores } = view.standing!;
  const [isAsking, setAsking] = useState(false);
  useEffect(() => {
    const isWon = winners.some(
      (seat) =>
        scores[seat]! > 0 && !view.seats[seat]!.resigned && (mine.length === 0 || mine.includes(seat)),
    );
    if (!isFresh) return;
    announce(headline(session));
    cue(isWon ? 'win' : 'score');
    if (isWon) celebrate();
  }, []);
  const [expired, setExpired] = useState<string | null>(null);
  useEffect(() => {
    if (!isTelevision || !view.rematch) return;
    void connection.rematch().then((next) => isRefusal(next) || redirect(source, next.code, 'tv'));
  }, [view.rematch]);
  const [wasOffered] = useState(view.rematch !== null);
  const isNews = connection.can.invite && mine.length > 0 && !wasOffered && !isAsking;
  useEffect(() => void (view.rematch && isNews && toast(t.offered)), [view.rematch]);

  async function rematch(): Promise<void> {
    setAsking(true);
    const next = await connection.rematch();
    if (!isRefusal(next)) {
      if (mine.length > 0) wantedSeats.add(next.code);
      return go(source, next.code);
    }
    setAsking(false);
    if (next.refused === 'rematch-expired') setExpired(view.rematch);
    showRefusal(next);
  }

  return (
    <Screen title={t.over} back={href(boxOf(view.game)!.id)} isWide>
      <div class="columns">
        <section class="paper stack">
          <div class="stack centred">
            <Trophy icon="trophy">{headline(session)}</Trophy>
          </div>
          {scores.length > 1 && <Ranking {...session} />}
          {(mine.length > 0 || (!isTelevision && view.rematch !== expired)) && (
            <Button kind="primary" icon="turn" disabled={isAsking} onClick={rematch}>
              {view.rematch && !isAsking ? t.follow : scores.length > 1 ? t.rematch : t.again}
            </Button>
          )}
          <div class="row filled">
            <RecordButtons {...session} />
            {connection.can.react && mine.length > 0 && <ReactButton connection={connection} />}
          </div>
          {connection.can.checkFairness && gameNamed(view.game)!.verifiable && <FairnessCheck {...session} />}
        </section>
        <div class="stack">{ui.Summary && <ui.Summary view={view} play={view.play} mine={mine} />}</div>
      </div>
    </Screen>
  );
}

/** `isFresh` where the game ended while this page was open. */
export function Results(session: Session & { isFresh: boolean }): JSX.Element {
  const { view, ui, mine } = session;
  if (!ui.Results) return <RankedResults {...session} />;
  return (
    <ui.Results view={view} play={view.play} mine={mine} recordButtons={<RecordButtons {...session} />} />
  );
}
