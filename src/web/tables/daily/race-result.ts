import { CARDS_A_DAY } from '../../../games/ubongo/daily/cards-a-day.ts';
import { countSolved, type Times } from '../../../games/ubongo/time-trial.ts';
import { totalOf } from '../../../progress/daily-race.ts';
import { seconds } from '../../language/formats.ts';

/** The cards come first, since they count before the time. */
export const wordResult = (times: Times): string =>
  `${countSolved(times)}/${CARDS_A_DAY} · ${seconds(totalOf(times))}`;
