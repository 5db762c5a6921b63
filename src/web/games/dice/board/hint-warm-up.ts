// What a hint needs, fetched and worked out before the tap, for a person who has asked for one before.
import { useEffect } from 'preact/hooks';
import * as v from 'valibot';
import type { DiceOptions } from '../../../../games/dice/options.ts';
import type { Turn } from '../../../../games/dice/rules.ts';
import { prefetchTexts } from '../../../language/texts.ts';
import { personal } from '../../../storage/people.ts';
import type { Advice } from '../coach/advice.tsx';
import { ask } from '../coach/ask.ts';

export const asksForHints = personal('dice-asks-hints', v.boolean(), false);

/** It is no part of the board's download. Where it cannot be had, the game goes on without it. */
export function loadAdvice(): Promise<{ Advice: typeof Advice } | undefined> {
  prefetchTexts(['dice-why']);
  return import('../coach/advice.tsx').catch(() => undefined);
}

/** Each turn asks again, since the worker is freed when idle, and a bot's move takes over its table. */
export function useHintWarmUp(options: DiceOptions, own: Turn | null): void {
  const isWanted = options.hints && own !== null && asksForHints.value;
  useEffect(() => {
    if (!isWanted) return;
    void ask({ kind: 'warm', options });
    void loadAdvice();
  }, [isWanted, own?.round, own?.seat]);
}
