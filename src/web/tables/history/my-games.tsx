import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { InputError } from '../../../notation/input-error.ts';
import { MAX_RECORD_BYTES, parseRecordFile } from '../../../notation/record.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { summaryOf, viewAt } from '../../../table/replay.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FileButton } from '../../ui/fields.tsx';
import { Loading } from '../../ui/loading.tsx';
import { Logo } from '../../ui/logo.tsx';
import { href, redirect, route } from '../../browser/route.ts';
import { Screen } from '../../ui/screen.tsx';
import { say } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { findSave } from '../local/saves.ts';
import { showRefusal } from '../shared/refusals.ts';
import { GameRow, type ListedGame } from './game-row.tsx';
import { isOver, useMyGames } from './use-my-games.ts';
import { keepRecord } from './keep-record.ts';
import { OnlineActions } from './online-actions.tsx';
import { downloadRecord } from './records.ts';
import { deleteLocalGame } from './delete-game.ts';

const t = texts('history', 'myGames');
const rowTexts = texts('app', 'gameRow');

const PAGE = 30;

function Games(props: {
  title: string;
  games: ListedGame[];
  onChoose(game: ListedGame): void;
}): JSX.Element | null {
  const [shown, setShown] = useState(PAGE);
  if (props.games.length === 0) return null;
  return (
    <section class="stack">
      <h2>{props.title}</h2>
      <ul class="plain stack">
        {props.games.slice(0, shown).map((game) => (
          <GameRow key={game.code} game={game}>
            <Button kind="quiet" icon="menu" label={rowTexts.more} onClick={() => props.onChoose(game)} />
          </GameRow>
        ))}
      </ul>
      {props.games.length > shown && <Button onClick={() => setShown(shown + PAGE)}>{t.older}</Button>}
    </section>
  );
}

export default function MyGames(): JSX.Element {
  const { games, lacksOnline } = useMyGames();
  const [chosen, setChosen] = useState<ListedGame | null>(null);
  const [fault, setFault] = useState<InputError | null>(null);
  // `#/games/CODE` opens that game's menu, once.
  const asked = games?.find(({ code }) => code === route.value[1]);
  useEffect(() => {
    if (!asked) return;
    setChosen(asked);
    redirect('games');
  }, [asked?.code]);

  async function open(bytes: Uint8Array): Promise<void> {
    setFault(null);
    try {
      const replay = parseRecordFile(bytes);
      const code = await keepRecord(replay);
      if (isRefusal(code)) return showRefusal(code);
      const save = (await findSave(code)) ?? { ...summaryOf(viewAt(replay)), updatedAt: Date.now() };
      setChosen({ ...save, source: 'game', code });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setFault(error);
    }
  }

  async function remove(code: string): Promise<void> {
    setChosen(null);
    await deleteLocalGame(code);
  }

  return (
    <Screen title={t.title}>
      <FileButton label={t.open} accept=".json,application/json" maxBytes={MAX_RECORD_BYTES} onOpen={open} />
      {fault && (
        <p class="paper error" role="alert">
          {say(fault.wording)}
        </p>
      )}
      {lacksOnline && <p class="paper">{t.lacksOnline}</p>}
      {!games && <Loading />}
      {games?.length === 0 && (
        <div class="paper stack centred">
          <Logo />
          <p>{t.none}</p>
          <Button kind="primary" href={href()}>
            {t.play}
          </Button>
        </div>
      )}
      <Games
        title={t.playing}
        games={games?.filter((game) => !isOver(game) && !game.isLobby) ?? []}
        onChoose={setChosen}
      />
      <Games title={t.waiting} games={games?.filter((game) => game.isLobby) ?? []} onChoose={setChosen} />
      <Games title={t.over} games={games?.filter(isOver) ?? []} onChoose={setChosen} />
      {chosen && (
        <Dialog title={t.thisGame} onClose={() => setChosen(null)}>
          <ul class="plain">
            <GameRow game={chosen} />
          </ul>
          {!isOver(chosen) && (
            <Button kind="primary" icon="play" href={href(chosen.source, chosen.code)}>
              {chosen.isLobby ? t.goToTable : t.carryOn}
            </Button>
          )}
          {!chosen.isLobby && (
            <>
              <Button icon="history" href={href(chosen.source, chosen.code, 'replay')}>
                {t.replay}
              </Button>
              <Button icon="download" onClick={() => downloadRecord(chosen.source, chosen.code)}>
                {t.download}
              </Button>
            </>
          )}
          {chosen.source === 't' && <OnlineActions game={chosen} onDone={() => setChosen(null)} />}
          {chosen.source === 'game' && (
            <Button icon="trash" onClick={() => remove(chosen.code)}>
              {t.remove}
            </Button>
          )}
        </Dialog>
      )}
    </Screen>
  );
}
