import type { JSX } from 'preact';
import { gameNamed } from '../../../games/list.ts';
import { isSettling, type Level } from '../../../progress/level/estimate.ts';
import { rivalsOf } from '../../../progress/level/rivals.ts';
import { isContest, isWin, type Result } from '../../../progress/result.ts';
import { href } from '../../browser/route.ts';
import { loadUi } from '../../games/list.ts';
import { number, percent } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { levelsOf } from '../../player/level.ts';
import { lookOf } from '../../player/profile.ts';
import { me } from '../../storage/people.ts';
import { Button } from '../../ui/button.tsx';
import { NotFound } from '../../ui/error-page.tsx';
import { Loading, useLoaded } from '../../ui/loading.tsx';
import { Screen } from '../../ui/screen.tsx';
import { FigureList, type Figure } from '../shared/figure-list.tsx';
import type { Best } from '../shared/progress-parts.ts';
import { resultsOf, useAssessing } from './assessing.ts';
import { Chart } from './chart.tsx';
import { isRegular, Rivals } from './rivals.tsx';
import { Scale } from './scale.tsx';
import css from './page.module.css';

const t = texts('level', 'page');
const levelTexts = texts('level', 'level');

const MOST_RIVALS = 8;

function Standing({ game, level }: { game: string; level?: Level }): JSX.Element {
  const { pending, failed } = useAssessing(game, [me.value]);
  return (
    <section class={`stack ${css.standing}`}>
      <h2>
        {levelTexts.yours} <b>{level ? number(level.rating) : '?'}</b>
      </h2>
      <p role="status">
        {level
          ? levelTexts[isSettling(level) ? 'unsure' : 'sure'](level)
          : pending.length === 0 && levelTexts.none}{' '}
        {pending.length > 0 && levelTexts.weighing}
        {pending.length === 0 && failed.length > 0 && levelTexts.failed({ count: failed.length })}
      </p>
      <Scale game={gameNamed(game)!} level={level} look={lookOf()} />
    </section>
  );
}

function Figures({ results, bests }: { results: readonly Result[]; bests: readonly Best[] }): JSX.Element {
  const contests = results.filter(isContest);
  const wins = contests.filter(isWin).length;
  const figures: Figure[] = [[t.games({ count: results.length }), number(results.length)]];
  if (contests.length > 0)
    figures.push([t.wins({ count: wins }), number(wins)], [t.share, percent(wins / contests.length)]);
  return (
    <section class="paper stack">
      <h2>{t.figures}</h2>
      {results.length > 0 && <FigureList class={css.figures} figures={figures} />}
      {bests.length > 0 && (
        <FigureList class={css.bests} figures={bests.map(({ label, value }) => [label, value])} />
      )}
    </section>
  );
}

/** `#/GAME/progress`. */
export default function ProgressPage({ game }: { game: string }): JSX.Element {
  const parts = useLoaded(async () => (await (await loadUi(game)).progress?.())?.parts ?? null, game);
  const [levels, all] = [levelsOf(game), resultsOf(game, me.value)];
  if (parts === null) return <NotFound />;
  if (!parts || !levels || !all) return <Loading />;
  const results = all.flatMap(([, result]) => (result.game === game ? result : []));
  const rivals = rivalsOf(results).filter(isRegular).slice(0, MOST_RIVALS);
  const bests = parts.bests(results, me.value);
  const hasFigures = results.length + bests.length + levels.length > 0;
  return (
    <Screen title={t.title} back={href(game)} isWide={hasFigures}>
      <div class="columns">
        <div class="stack">
          <Standing game={game} level={levels.at(-1)} />
          <section class="paper stack">
            <h2>{levels.length > 1 ? t.overTime : t.how}</h2>
            {levels.length > 1 && <Chart game={gameNamed(game)!} levels={levels} />}
            <small>{parts.basis()}</small>
            {levels.length === 0 && (
              <Button kind="primary" icon="play" href={href(game)}>
                {t.play}
              </Button>
            )}
          </section>
        </div>
        {hasFigures && (
          <div class="stack">
            <parts.Weakness />
            {results.length + bests.length > 0 && <Figures results={results} bests={bests} />}
            {rivals.length > 0 && (
              <section class="paper stack">
                <h2>{t.rivals}</h2>
                <Rivals rivals={rivals} />
              </section>
            )}
          </div>
        )}
      </div>
    </Screen>
  );
}
