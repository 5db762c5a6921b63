import { wording, type Wording } from '../i18n/wording.ts';
import { InputError } from './input-error.ts';

export const MAX_NESTING = 32;

/** Parsing takes memory by the value, not by the byte: `{},` is three bytes to read and sixty to hold. */
export interface JsonLimits {
  /** Objects and arrays. */
  readonly containers: number;
  readonly keys: number;
  readonly strings: number;
  /** Numbers, booleans and nulls. */
  readonly literals: number;
  /** Of any one object or array. */
  readonly members: number;
  /** Of any one string or number, as it is written. */
  readonly length: number;
}

const NO_LIMITS: JsonLimits = {
  containers: Infinity,
  keys: Infinity,
  strings: Infinity,
  literals: Infinity,
  members: Infinity,
  length: Infinity,
};

const SPACE = /[ \t\n\r]*/y;
// eslint-disable-next-line no-control-regex -- JSON forbids raw control characters in a string.
const STRING_PART = /[^"\\\u0000-\u001f]+|\\["\\/bfnrt]|\\u[\da-fA-F]{4}/y;
const LITERAL = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;

function lineAt(text: string, place: number): number {
  let line = 1;
  for (let at = 0; at < place; at++)
    if (text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n')) line++;
  return line;
}

/**
 * Checks the syntax, the nesting and the limits before anything is built. `JSON.parse` has no limit on nesting, and its
 * errors name no line in some engines.
 */
function check(text: string, limits: JsonLimits): void {
  let at = 0;
  const left = { ...limits };
  const fail = (cause: Wording): never => {
    throw new InputError(cause, lineAt(text, at));
  };
  const invalid = (): never => fail(wording((t) => (at >= text.length ? t.json.cutShort : t.json.invalid)));
  const tooMuch = (): never => fail(wording((t) => t.json.tooMuch));
  const skip = (pattern: RegExp): boolean => {
    pattern.lastIndex = at;
    if (!pattern.test(text)) return false;
    at = pattern.lastIndex;
    return true;
  };
  const take = (character: string): boolean => {
    if (text.charCodeAt(at) <= 32) skip(SPACE);
    if (text[at] !== character) return false;
    at++;
    return true;
  };
  function string(kind: 'keys' | 'strings'): boolean {
    if (!take('"')) return false;
    const start = at;
    if (--left[kind] < 0) tooMuch();
    while (skip(STRING_PART)) if (at - start > limits.length) tooMuch();
    if (text[at] !== '"') invalid();
    at++;
    return true;
  }
  function literal(): boolean {
    const start = at;
    if (!skip(LITERAL)) return false;
    if (--left.literals < 0 || at - start > limits.length) tooMuch();
    return true;
  }
  function value(depth: number): void {
    const close = take('[') ? ']' : take('{') ? '}' : null;
    if (close === null) {
      if (!string('strings') && !literal()) invalid();
      return;
    }
    if (depth === MAX_NESTING) fail(wording((t) => t.json.tooDeep({ limit: MAX_NESTING })));
    if (--left.containers < 0) tooMuch();
    if (take(close)) return;
    let members = 0;
    do {
      if (++members > limits.members) tooMuch();
      if (close === '}' && !(string('keys') && take(':'))) invalid();
      value(depth + 1);
    } while (take(','));
    if (!take(close)) invalid();
  }
  value(0);
  skip(SPACE);
  if (at < text.length) invalid();
}

export function parseJson(text: string, limits = NO_LIMITS): unknown {
  check(text, limits);
  return JSON.parse(text);
}
