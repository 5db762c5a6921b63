import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Chapter } from '../../../../../games/ubongo/path/chapters.ts';
import { MOST_STARS, starsAt, type Bests } from '../../../../../progress/path.ts';
import { isFinished, prizeOf } from '../../../../../progress/prizes.ts';
import { href } from '../../../../browser/route.ts';
import { texts } from '../../../../language/texts.ts';
import { BotFace } from '../../../../player/bot-face.tsx';
import { Face } from '../../../../player/face.tsx';
import { PrizeArt } from '../../../../player/prizes.tsx';
import { lookOf } from '../../../../player/profile.ts';
import { Icon } from '../../../../ui/icon.tsx';
import { Star } from '../../../../ui/star.tsx';
import type { Point } from '../../art/geometry.ts';
import { botOf, LANDS } from './lands.ts';
import { roadThrough, type Road } from './road.ts';
import { SceneryArt } from './scenery.tsx';
import css from './land.module.css';

const t = texts('ubongo-path', 'map');
const names = texts('ubongo-path', 'lands');

interface Props {
  readonly chapter: Chapter;
  readonly bests: Bests;
  /** The level at which the player stands. */
  readonly next: number | null;
  readonly width: number;
  readonly isOpen: boolean;
  onToggle(): void;
}

/** A count of stars, out of all that these levels have. */
export function StarCount({ levels, bests }: { levels: readonly number[]; bests: Bests }): JSX.Element {
  const stars = levels.reduce((sum, level) => sum + starsAt(bests, level), 0);
  const most = MOST_STARS * levels.length;
  return (
    <span class={css.count} role="img" aria-label={t.stars({ stars, most })}>
      <Star /> {stars} / {most}
    </span>
  );
}

function Ground({ chapter, road, width }: Pick<Props, 'chapter' | 'width'> & { road: Road }): JSX.Element {
  const { ground, shade, scenery } = LANDS[chapter.idea];
  const swell = chapter.number % 2 === 0 ? 16 : -16;
  const edge = `M0 -8q${width / 6} ${swell} ${width / 3} 0t${width / 3} 0t${width / 3} 0`;
  return (
    <svg class={css.ground} width={width} height={road.height} aria-hidden="true">
      <path d={`${edge}V${road.height + 20}H0z`} fill={ground} />
      <path d={edge} fill="none" stroke={shade} stroke-width="5" />
      {road.verges.map(
        ({ x, y, luck }, i) =>
          i % 2 === 0 && <ellipse cx={x} cy={y - 2} rx={24 + 30 * luck} ry={9 + 7 * luck} fill={shade} />,
      )}
      <path class={css.kerb} d={road.line} />
      <path class={css.road} d={road.line} />
      <path class={css.steps} d={road.line} />
      {road.verges.map(({ x, y, luck }, i) => (
        <SceneryArt name={scenery[i % scenery.length]!} x={x} y={y} scale={0.8 + 0.35 * luck} />
      ))}
    </svg>
  );
}

function Stop({ chapter, bests, next, level, at }: Props & { level: number; at: Point }): JSX.Element {
  const stars = starsAt(bests, level);
  const bot = level === chapter.levels.at(-1) ? botOf(chapter) : null;
  const label = t.level({ n: level, stars });
  return (
    <li style={{ left: `${at.x}px`, top: `${at.y}px` }}>
      <a
        class={css.stop}
        href={href('ubongo', 'path', String(level))}
        aria-label={bot ? t.against({ level: label, name: bot.name }) : label}
        aria-current={level === next ? 'step' : undefined}
        data-level={level}
        data-done={stars > 0 || undefined}
        data-bot={bot !== null || undefined}
      >
        {bot ? <BotFace {...bot} /> : level}
        {stars > 0 && (
          <span class={css.stars}>
            {Array.from({ length: stars }, () => (
              <Star />
            ))}
          </span>
        )}
        {level === next && <Face class={css.me} look={lookOf()} />}
      </a>
    </li>
  );
}

/** One chapter of the map. Closed, it shows only its sign. */
export function Land(props: Props): JSX.Element {
  const { chapter, bests, width, isOpen, onToggle } = props;
  const { idea, number, levels } = chapter;
  const road = useMemo(() => roadThrough(isOpen ? levels.length : 0, width, idea), [isOpen, width]);
  const ground = useMemo(() => <Ground {...{ chapter, road, width }} />, [road]);
  return (
    <section class={css.land} style={{ height: `${road.height}px` }} data-land={idea}>
      {ground}
      <h2>
        <button type="button" class={css.sign} aria-expanded={isOpen} onClick={onToggle}>
          <span class={css.prize}>
            <PrizeArt prize={prizeOf(chapter)} />
            {isFinished(chapter, bests) && <Icon name="check" />}
          </span>
          <span>
            {number}. {names[idea]}
            <StarCount levels={levels} bests={bests} />
          </span>
          <Icon name={isOpen ? 'up' : 'down'} />
        </button>
      </h2>
      {isOpen && (
        <ol class="plain">
          {levels.map((level, i) => (
            <Stop {...props} level={level} at={road.stops[i]!} />
          ))}
        </ol>
      )}
    </section>
  );
}
