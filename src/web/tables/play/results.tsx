import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { gameNamed } from '../../../games/list.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { boxOf } from '../../games/list.ts';
import { Button } from '../../ui/button.tsx';
import { useLoaded } from '../../ui/loading.tsx';
import { celebrate } from '../../browser/motion.ts';
import { go, href, redirect } from '../../browser/route.ts';
import { Screen, Stage } from '../../ui/screen.tsx';
import { cue } from '../../browser/sound.ts';
import { announce, toast } from '../../browser/toast.ts';
import { list, named } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { characterOf } from '../../player/bot-face.tsx';
import { withPassphrase } from '../../player/with-passphrase.ts';
import { downloadRecord } from '../history/records.ts';
import { wantedSeats } from '../online/wanted-seats.ts';
import { PodiumScene } from '../shared/podium.tsx';
import { showRefusal } from '../shared/refusals.ts';
import type { Session } from '../shared/session.ts';
import { FairnessCheck, ReactButton } from './online-parts.tsx';
import { Story } from './story.tsx';
import { ranking, TablePodium } from './table-podium.tsx';
import css from './results.module.css';

const t = texts('tables', 'results');
const botWins = texts('tables', 'botWins');
const botLoses = texts('tables', 'botLoses');

function headline({ view, ui, mine }: Session): string {
  const { winners, scores } = view.standing!;
  const names = winners.map((seat) => named(view.seats[seat]!.name));
  if (view.stopped)
    return scores.length > 1 ? t.stopped : t.stoppedAt({ score: ui.wordScore(scores[0]!, view.play) });
  if (scores.length === 1) return ui.wordScore(scores[0]!, view.play);
  if (winners.length > 1) return t.share({ names: list(names) });
  return mine.length === 1 && mine[0] === winners[0] ? t.youWin : t.wins({ name: names[0]! });
}

/** The headline over the podium. The best placed of the bots has its say. */
function Scene(session: Session): JSX.Element {
  const { view } = session;
  const speaker = ranking(view).find(({ seat }) => view.seats[seat]!.owner === null);
  const bot = speaker && view.seats[speaker.seat]!;
  return (
    <PodiumScene class={css.scene} headline={headline(session)}>
      {bot && (
        <p>
          <bdi>{bot.name}</bdi> <q>{(speaker.rank === 1 ? botWins : botLoses)[characterOf(bot.name)]}</q>
        </p>
      )}
      <TablePodium {...session} />
    </PodiumScene>
  );
}

function ReplayButtons({ source, view, ui }: Session): JSX.Element {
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
    </>
  );
}

function DownloadButton({ source, view }: Session): JSX.Element {
  return (
    <Button kind="quiet" icon="download" onClick={() => downloadRecord(source, view.code)}>
      {t.download}
    </Button>
  );
}

const whatChanged = () => import('../progress/what-changed.tsx');

/** The end of a game does not wait for it, nor fail without it. */
function WhatChanged(session: Session): JSX.Element | undefined {
  const Loaded = useLoaded(() => whatChanged().catch(() => undefined), whatChanged)?.default;
  return Loaded && <Loaded {...session} />;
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
  // Following a rematch needs no passphrase, so a guest who is being asked for it goes along.
  const waiver = useRef<AbortController | null>(null);
  useEffect(() => waiver.current?.abort(), [view.rematch]);

  const night = source === 't' ? view.tournament : undefined;
  const game = gameNamed(view.game);
  const canRematch = game && !view.tournament && (mine.length > 0 || view.rematch !== expired);

  async function rematch(): Promise<void> {
    setAsking(true);
    waiver.current = new AbortController();
    const next = await withPassphrase(() => connection.rematch(), waiver.current.signal);
    if (!isRefusal(next)) {
      if (mine.length > 0) wantedSeats.add(next.code);
      return go(source, next.code);
    }
    setAsking(false);
    if (next.refused === 'rematch-expired') setExpired(view.rematch);
    showRefusal(next);
  }

  if (isTelevision) {
    return (
      <Stage title={t.over} class={css.television}>
        <Scene {...session} />
        <Story {...session} />
      </Stage>
    );
  }
  return (
    <Screen title={t.over} back={night ? href('n', night) : href(boxOf(view.game)!.id)} isWide>
      <div class={`columns ${css.page}`}>
        <div class="stack">
          <Scene {...session} />
          {night && (
            <Button kind="primary" icon="trophy" href={href('n', night)}>
              {t.night}
            </Button>
          )}
          {canRematch && (
            <Button kind="primary" icon="turn" disabled={isAsking} onClick={rematch}>
              {view.rematch && !isAsking ? t.follow : scores.length > 1 ? t.rematch : t.again}
            </Button>
          )}
          <div class="row filled">
            <ReplayButtons {...session} />
            {connection.can.react && mine.length > 0 && <ReactButton connection={connection} />}
          </div>
          <WhatChanged {...session} />
        </div>
        <div class="stack">
          <Story {...session} />
          {ui.Summary && <ui.Summary view={view} play={view.play} mine={mine} />}
        </div>
      </div>
      <footer class={`row ${css.record}`}>
        <DownloadButton {...session} />
        {connection.can.checkFairness && game?.verifiable && <FairnessCheck {...session} />}
      </footer>
    </Screen>
  );
}

/** `isFresh` where the game ended while this page was open. */
export function Results(session: Session & { isFresh: boolean }): JSX.Element {
  const { view, ui, mine } = session;
  if (ui.Summary && ui.hasOwnEnding?.(view)) {
    return (
      <Screen title={t.over} back={href(boxOf(view.game)!.id)} isWide>
        <ui.Summary view={view} play={view.play} mine={mine} />
        <WhatChanged {...session} />
        <footer class="row centred">
          <ReplayButtons {...session} />
          <DownloadButton {...session} />
        </footer>
      </Screen>
    );
  }
  if (!ui.Results) return <RankedResults {...session} />;
  const recordButtons = [<ReplayButtons {...session} />, <DownloadButton {...session} />];
  return <ui.Results view={view} play={view.play} mine={mine} recordButtons={recordButtons} />;
}
