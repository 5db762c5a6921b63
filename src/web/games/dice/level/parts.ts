import * as v from 'valibot';
import { optionsSchema } from '../../../../games/dice/options.ts';
import { reviewQuestionOf } from '../../../../games/dice/played.ts';
import type { Choices } from '../../../../progress/level/dice.ts';
import type { Result } from '../../../../progress/result.ts';
import { isRefusal } from '../../../../table/refusal.ts';
import { texts } from '../../../language/texts.ts';
import type { Best, ProgressParts } from '../../../tables/shared/progress-parts.ts';
import { ask } from '../coach/ask.ts';
import { wordPoints } from '../phrases/score.ts';
import { Weakness } from './weakness.tsx';

const t = texts('level', 'dice');

/** The best score for each number of rounds, in games that were all the player's own work. */
function bests(results: readonly Result[]): Best[] {
  const best = new Map<number, { points: number; setIn?: string }>();
  for (const { options, notOwn, seats, seat, code } of results) {
    const parsed = v.safeParse(optionsSchema, options);
    const own = seats[seat];
    if (!parsed.success || !own || own.resigned || notOwn.length > 0) continue;
    const held = best.get(parsed.output.rounds);
    if (!held || own.score > held.points)
      best.set(parsed.output.rounds, { points: own.score, setIn: held && code });
  }
  return [...best]
    .sort(([a], [b]) => a - b)
    .map(([rounds, { points, setIn }]) => ({
      label: t.bestGame({ rounds }),
      value: wordPoints(points),
      setIn,
    }));
}

export const parts: ProgressParts<Choices> = {
  async assess({ endedAt: at, options, seat, notOwn }, replay) {
    const played = replay && reviewQuestionOf(replay);
    if (!played) return { at, costs: [], mistakes: [] };
    const answer = await ask({
      ...played,
      kind: 'assess',
      options: v.parse(optionsSchema, options),
      seat,
      notOwn,
    });
    return isRefusal(answer) ? answer : { at, ...answer };
  },
  basis: () => t.basis,
  bests,
  Weakness,
};
