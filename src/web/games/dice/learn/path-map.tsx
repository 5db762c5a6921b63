import type { JSX } from 'preact';
import type { Face } from '../../../../games/dice/face.ts';
import { CHAPTERS, LESSONS, LESSONS_A_CHAPTER } from '../../../../games/dice/lessons/lessons.ts';
import { MOST_STARS } from '../../../../progress/path.ts';
import { href } from '../../../browser/route.ts';
import { texts } from '../../../language/texts.ts';
import { Face as PlayerFace } from '../../../player/face.tsx';
import { lookOf } from '../../../player/profile.ts';
import { Button } from '../../../ui/button.tsx';
import { Screen } from '../../../ui/screen.tsx';
import { DiceRow } from '../art/dice-row.tsx';
import { Stars } from './stars.tsx';
import css from './path-map.module.css';

const t = texts('dice-path', 'map');
const chapters = texts('dice-path', 'chapters');
const titles = texts('dice-path', 'titles');

const EMBLEMS: Record<(typeof CHAPTERS)[number], readonly Face[]> = {
  melds: ['R1', 'R2', 'R3'],
  jokers: ['B4', 'B5', 'J'],
  bonuses: ['R9', 'O9', 'K9'],
  keeping: ['O7', 'O8'],
  gambling: ['K13', 'J', 'J'],
};

/** The lessons, chapter by chapter. None is locked. `stars` go lesson by lesson. */
export function PathMap({ stars }: { stars: readonly number[] }): JSX.Element {
  const next = stars.indexOf(0);
  const toBetter = stars.findIndex((earned) => earned < MOST_STARS);
  const offered = next < 0 ? toBetter : next;
  const [total, most] = [stars.reduce((a, b) => a + b), MOST_STARS * stars.length];

  function stop(index: number): JSX.Element {
    return (
      <li>
        <a
          class={css.stop}
          href={href('dice', 'path', `${index + 1}`)}
          aria-current={index === next && 'step'}
        >
          <b class={css.die} data-done={stars[index]! > 0}>
            {index + 1}
            {index === next && <PlayerFace class={css.pawn} look={lookOf()} />}
          </b>{' '}
          <Stars count={stars[index]!} />
          <span class={css.name}>{titles[LESSONS[index]!.name]}</span>{' '}
          <span class="unseen">{t.stars({ stars: stars[index]! })}</span>
        </a>
      </li>
    );
  }

  return (
    <Screen title={t.title} back={href('dice')} isWide>
      <section class={`paper ${css.standing}`}>
        <label>
          <strong>{t.total({ total, most })}</strong>
          <progress max={most} value={total} />
        </label>
        {offered < 0 ? (
          <Button kind="primary" icon="target" href={href('dice', 'trainer')}>
            {t.trainer}
          </Button>
        ) : (
          <Button kind="primary" icon="play" href={href('dice', 'path', `${offered + 1}`)}>
            {(next < 0 ? t.better : t.play)({ n: offered + 1 })}
          </Button>
        )}
      </section>
      {CHAPTERS.map((chapter, i) => (
        <section class={css.chapter} data-chapter={chapter}>
          <header>
            <h2>{chapters[chapter]}</h2>
            <span aria-hidden="true">
              <DiceRow faces={EMBLEMS[chapter]} />
            </span>
          </header>
          <ol class={`plain ${css.trail}`}>
            {Array.from({ length: LESSONS_A_CHAPTER }, (_, j) => stop(i * LESSONS_A_CHAPTER + j))}
          </ol>
        </section>
      ))}
    </Screen>
  );
}
