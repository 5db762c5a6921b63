import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { DiceOptions } from '../../../../../games/dice/options.ts';
import type { DiceTry } from '../../../../../progress/dice.ts';
import { FINISHED } from '../../../../../progress/finished-game.ts';
import { Button } from '../../../../ui/button.tsx';
import { today } from '../../../../browser/today.ts';
import { wordDay } from '../../../../language/formats.ts';
import { Loading } from '../../../../ui/loading.tsx';
import { go, href } from '../../../../browser/route.ts';
import { Screen } from '../../../../ui/screen.tsx';
import { Tile } from '../../../../ui/tile.tsx';
import { texts } from '../../../../language/texts.ts';
import { factsOf } from '../../../../storage/facts.ts';
import { startLocalGame } from '../../../../tables/local/log.ts';
import { findSave, savesChanged } from '../../../../tables/local/saves.ts';
import { lastSetupOf, seatsOf } from '../../../../tables/local/last-setup.ts';
import { dice } from '../../../../../games/dice/game.ts';
import { describeOptions } from '../../options/describe.ts';
import { MeldFigure } from '../../art/meld-figure.tsx';
import { score } from '../../../../../games/dice/score.ts';
import { wordPoints } from '../../phrases/score.ts';
import { newCodeOfDay } from './day-code.ts';
import { DAILY_OPTIONS } from './rules.ts';
import { ShareDay } from './share-day.tsx';
import { noteBegun, triesByDay } from './tries.ts';

const t = texts('dice-modes', 'daily');
const titles = texts('dice', 'titles');

const DAYS_LISTED = 14;
const EMBLEM = ['B1', 'B2', 'J', 'B4', 'B5'] as const;

async function play(day: string): Promise<void> {
  const begun = triesByDay()!.get(day)?.code;
  if (begun) return go('game', begun);
  const seats = seatsOf({ ...lastSetupOf(dice), mode: 'solo' });
  const code = newCodeOfDay(day);
  await startLocalGame({ game: 'dice', options: DAILY_OPTIONS, seats, code, secret: `daily-${day}` });
  noteBegun(code);
  go('game', code);
}

/** Whether this device has the game: it may be deleted, or under way on another. Undefined until that is known. */
function useIsHere(code: string | undefined): boolean | undefined {
  const [found, setFound] = useState<{ code: string | undefined; isSaved: boolean }>();
  useEffect(() => {
    void Promise.resolve(code && findSave(code)).then((save) =>
      setFound({ code, isSaved: Boolean(save && !save.isArchived) }),
    );
  }, [code, savesChanged.value]);
  const finished = factsOf({ ...FINISHED, prefix: `${FINISHED.prefix}${code}.` });
  return found && found.code === code && finished ? found.isSaved || finished.size > 0 : undefined;
}

function EarlierDay({ day, code, points }: DiceTry & { day: string }): JSX.Element {
  return (
    <Tile
      href={useIsHere(code) ? href('game', code) : undefined}
      icon="calendar"
      title={wordDay(day)}
      blurb={points === null ? t.unfinished : wordPoints(points)}
    />
  );
}

export default function DailyPage(): JSX.Element {
  const day = today();
  const tries = triesByDay();
  const played = tries?.get(day);
  const isHere = useIsHere(played?.code);
  if (!tries || isHere === undefined) return <Loading />;
  const earlier = [...tries].filter(([other]) => other !== day).sort(([a], [b]) => (a < b ? 1 : -1));

  return (
    <Screen title={titles.daily} back={href('dice')}>
      <section class="paper stack centred">
        <h2>{wordDay(day)}</h2>
        <MeldFigure faces={EMBLEM} melds={score(EMBLEM).melds} />
        {played && played.points !== null ? (
          <>
            <p>{t.done({ points: played.points })}</p>
            <div class="row">
              {isHere && (
                <Button kind="primary" icon="chart" href={href('game', played.code, 'review')}>
                  {t.review}
                </Button>
              )}
              <ShareDay
                day={day}
                points={played.points}
                options={(played.options ?? DAILY_OPTIONS) as DiceOptions}
              />
            </div>
          </>
        ) : played && !isHere ? (
          <p>{t.elsewhere}</p>
        ) : (
          <>
            <p>{t.pitch}</p>
            {!played && <small>{describeOptions(DAILY_OPTIONS)}</small>}
            <Button kind="primary" icon="play" onClick={() => play(day)}>
              {played ? t.resume : t.play}
            </Button>
          </>
        )}
      </section>
      {earlier.length > 0 && <h2>{t.earlier}</h2>}
      <div class="tiles">
        {earlier.slice(0, DAYS_LISTED).map(([other, one]) => (
          <EarlierDay key={other} day={other} {...one} />
        ))}
      </div>
    </Screen>
  );
}
