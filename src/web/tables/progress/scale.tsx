import type { JSX } from 'preact';
import type { Level } from '../../../progress/level/estimate.ts';
import { BOT_LEVELS, type Game } from '../../../table/game.ts';
import { botNames } from '../../../table/lobby.ts';
import type { Look } from '../../../table/look.ts';
import { number } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { BotFace } from '../../player/bot-face.tsx';
import { Face } from '../../player/face.tsx';
import { wordLevel } from '../shared/seat-name.tsx';
import css from './scale.module.css';

const t = texts('level', 'level');

/** The scale from 0 to 100: the player above it, with the band in which their level lies, and the bots below, leaning apart if close. */
export function Scale({ game, level, look }: { game: Game; level?: Level; look: Look }): JSX.Element {
  const bots = BOT_LEVELS.map((bot) => ({ bot, rating: game.botRatings![bot] }));
  const isNear = (i: number): boolean =>
    (bots[i + 1]?.rating ?? Infinity) - (bots[i]?.rating ?? -Infinity) < 8;
  const names = botNames([]);
  return (
    <figure class={css.scale}>
      <div class={css.track} aria-hidden>
        {level && (
          <>
            <i class={css.band} style={{ left: `${level.low}%`, width: `${level.high - level.low}%` }} />
            <span class={css.me} style={{ left: `${level.rating}%` }}>
              <Face look={look} />
            </span>
          </>
        )}
        {bots.map(({ bot, rating }, i) => (
          <span
            class={css.bot}
            style={{ left: `${rating}%`, '--lean': isNear(i) ? -1 : isNear(i - 1) ? 1 : 0 }}
          >
            <BotFace name={names[bot - 1]} level={bot} />
          </span>
        ))}
      </div>
      <figcaption>
        {t.bots({
          bots: bots.map(({ bot, rating }) => `${wordLevel(bot)}\u00a0${number(rating)}`).join(' · '),
        })}
      </figcaption>
    </figure>
  );
}
