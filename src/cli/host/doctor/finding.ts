import { excerpt } from '../../../notation/input-error.ts';
import { texts } from '../../language.ts';
import type { Answer, Failure } from './site.ts';

const t = texts.doctor.findings;

type Code = keyof typeof t;

export interface Finding {
  /** A `warning` keeps nobody from playing. */
  readonly level: 'ok' | 'warning' | 'problem';
  readonly code: Code;
  /** What was seen and, unless all is well, what to change. */
  readonly text: string;
}

type Values<C extends Code> = (typeof t)[C] extends (values: infer V) => string ? [values: V] : [];

/** A value may be the server's own text, so each is made safe for a terminal. */
const findingAt =
  (level: Finding['level']) =>
  <C extends Code>(code: C, ...[values]: Values<C>): Finding => {
    const message = t[code] as string | ((values: object) => string);
    const safe = Object.entries(values ?? {}).map(([name, value]) => [name, excerpt(String(value), 120)]);
    return {
      level,
      code,
      text: typeof message === 'string' ? message : message(Object.fromEntries(safe) as object),
    };
  };

export const [ok, warning, problem] = [findingAt('ok'), findingAt('warning'), findingAt('problem')];

/** Such as `HTTP 502` or `ECONNRESET`. */
export const causeOf = (answer: Answer | Failure): string =>
  'failure' in answer ? answer.failure : `HTTP ${answer.status}`;

export const isServed = (answer: Answer | Failure): answer is Answer & { status: 200 } =>
  'status' in answer && answer.status === 200;
