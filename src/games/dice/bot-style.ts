// A bot of any rating mixes two ways of playing, one stronger than that rating and one weaker.
import type { BotLevel } from '../../table/game.ts';
import { fraction, seededRandom } from '../../table/random.ts';
import { BOT_COSTS, costAt } from './rating.ts';
import type { DiceState } from './rules.ts';

/** A level's way of playing, or one that overlooks a die which the first level would keep. */
type Style = BotLevel | 'careless';

/** From the weakest, with the cost in a turn of playing so throughout. */
const STYLES: readonly (readonly [Style, number])[] = [
  ['careless', 3.46],
  [1, BOT_COSTS[1]],
  [2, BOT_COSTS[2]],
  [3, BOT_COSTS[3]],
];

/** How a bot of this level makes its present choice. It depends on the state alone, so that every thread agrees. */
export function styleOf({ options, turn }: DiceState, level: BotLevel): Style {
  if (options.botRating === undefined || turn.phase !== 'rolling') return level;
  const cost = costAt(options.botRating);
  const place = Math.max(
    1,
    STYLES.findIndex(([, least]) => least <= cost),
  );
  const [[weaker, most], [stronger, least]] = [STYLES[place - 1]!, STYLES[place]!];
  const drawn = fraction(seededRandom(`style:${turn.round}:${turn.rolls}:${turn.faces.join()}`));
  return drawn < (cost - least) / (most - least) ? weaker : stronger;
}
