import type { JSX } from 'preact';
import type { DiceOptions } from '../../../../../games/dice/options.ts';
import { Button } from '../../../../ui/button.tsx';
import { today } from '../../../../browser/today.ts';
import { wordDay } from '../../../../language/formats.ts';
import { Loading, useLoaded } from '../../../../ui/loading.tsx';
import { go, href } from '../../../../browser/route.ts';
import { Screen } from '../../../../ui/screen.tsx';
import { Tile } from '../../../../ui/tile.tsx';
import { texts } from '../../../../language/texts.ts';
import { startLocalGame } from '../../../../tables/local/log.ts';
import { lastSetupOf, seatsOf } from '../../../../tables/local/last-setup.ts';
import { listSaves, storedEvents } from '../../../../tables/local/saves.ts';
import { dice } from '../../../../../games/dice/game.ts';
import { describeOptions } from '../../options/describe.ts';
import { MeldFigure } from '../../art/meld-figure.tsx';
import { score } from '../../../../../games/dice/score.ts';
import { wordPoints } from '../../phrases/score.ts';
import { codeOfDay, dayOfCode } from './day-code.ts';
import { deletedDay } from './deleted.ts';
import { DAILY_OPTIONS } from './rules.ts';
import { ShareDay } from './share-day.tsx';

const t = texts('dice-modes', 'daily');
const titles = texts('dice', 'titles');

const DAYS_LISTED = 14;
const EMBLEM = ['B1', 'B2', 'J', 'B4', 'B5'] as const;

async function play(): Promise<void> {
  const day = today();
  const seats = seatsOf({ ...lastSetupOf(dice), mode: 'solo' });
  const setup = { game: 'dice', options: DAILY_OPTIONS, seats, code: codeOfDay(day), secret: `daily-${day}` };
  go('game', await startLocalGame(setup));
}

async function optionsOf(code: string): Promise<DiceOptions> {
  const [first] = await storedEvents(code, 0);
  return first?.type === 'open' ? (first.options as DiceOptions) : DAILY_OPTIONS;
}

export default function DailyPage(): JSX.Element {
  const day = today();
  const code = codeOfDay(day);
  // The game may be deleted in another tab, or come back by an undo.
  const loaded = useLoaded(
    () => Promise.all([listSaves(), optionsOf(code)]),
    `${day} ${deletedDay.value?.day}`,
  );
  if (!loaded) return <Loading />;
  const [saves, options] = loaded;
  const played = saves.find((save) => save.code === code);
  const earlier = saves
    .filter((save) => dayOfCode(save.code) && save !== played)
    .sort((a, b) => (a.code < b.code ? 1 : -1));
  const deleted = !played && deletedDay.value?.day === day ? deletedDay.value : null;

  return (
    <Screen title={titles.daily} back={href('dice')}>
      <section class="paper stack centred">
        <h2>{wordDay(day)}</h2>
        <MeldFigure faces={EMBLEM} melds={score(EMBLEM).melds} />
        {deleted ? (
          <p>{deleted.points === null ? t.deleted : t.done({ points: deleted.points })}</p>
        ) : played?.winners.length ? (
          <>
            <p>{t.done({ points: played.scores[0]! })}</p>
            <div class="row">
              <Button kind="primary" icon="chart" href={href('game', code, 'review')}>
                {t.review}
              </Button>
              <ShareDay day={day} points={played.scores[0]!} options={options} />
            </div>
          </>
        ) : (
          <>
            <p>{t.pitch}</p>
            {!played && <small>{describeOptions(options)}</small>}
            <Button kind="primary" icon="play" onClick={play}>
              {played ? t.resume : t.play}
            </Button>
          </>
        )}
      </section>
      {earlier.length > 0 && <h2>{t.earlier}</h2>}
      <div class="tiles">
        {earlier.slice(0, DAYS_LISTED).map((save) => (
          <Tile
            href={href('game', save.code)}
            icon="calendar"
            title={wordDay(dayOfCode(save.code)!)}
            blurb={save.winners.length > 0 ? wordPoints(save.scores[0]!) : t.unfinished}
          />
        ))}
      </div>
    </Screen>
  );
}
