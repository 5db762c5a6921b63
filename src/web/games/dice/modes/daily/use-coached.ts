import { useEffect, useState } from 'preact/hooks';
import { dice } from '../../../../../games/dice/game.ts';
import type { DiceOptions } from '../../../../../games/dice/options.ts';
import { reviewQuestionOf } from '../../../../../games/dice/played.ts';
import { COACHED_DAYS, type Coached } from '../../../../../progress/dice.ts';
import { makeRecord } from '../../../../../table/record.ts';
import { isRefusal } from '../../../../../table/refusal.ts';
import { replay } from '../../../../../table/replay.ts';
import { factsOf, note } from '../../../../storage/facts.ts';
import { me } from '../../../../storage/people.ts';
import { loadLog } from '../../../../tables/local/log.ts';
import { ask } from '../../coach/ask.ts';
import { secretOfDay } from './day-code.ts';

async function accuracyIn(code: string): Promise<number | null> {
  const log = await loadLog(code);
  if (isRefusal(log)) return null;
  const played = replay(makeRecord(log.header, log.events, log.header.secret), [dice]);
  const question = isRefusal(played) ? null : reviewQuestionOf(played);
  const review = question && (await ask(question));
  return review && !isRefusal(review) ? review.players[0]!.accuracy : null;
}

interface Coaching {
  /** Undefined until the coach has answered. */
  readonly coached: Coached | undefined;
  readonly hasFailed: boolean;
  /** The answer came while this was shown. */
  readonly isNew: boolean;
}

/** What the coach makes of a finished daily game. It is asked once, and its answer kept. The facts must be read. */
export function useCoached(day: string, code: string, options: DiceOptions): Coaching {
  const coached = factsOf(COACHED_DAYS)!.get(code);
  const [isNew] = useState(!coached);
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    if (coached) return;
    const person = me.peek();
    void Promise.all([ask({ kind: 'par', options, secret: secretOfDay(day) }), accuracyIn(code)]).then(
      ([par, accuracy]) =>
        isRefusal(par)
          ? setFailed(true)
          : note(COACHED_DAYS, code, { par: par.points, accuracy }, { person }),
    );
  }, []);
  return { coached, isNew, hasFailed };
}
