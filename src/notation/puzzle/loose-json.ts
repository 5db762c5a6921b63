// JSON as people type it, with comments and trailing commas, and where each of its values stands.
import { parseJson } from '../json.ts';

const STRING = String.raw`"(?:[^"\\\n]|\\.)*"?`;
const COMMENTS = new RegExp(String.raw`${STRING}|//.*|/\*[^]*?(?:\*/|$)`, 'g');
const TOKENS = new RegExp(String.raw`${STRING}|[[\]{},:]|[^\s"[\]{},:]+`, 'g');

/** Deep enough for a row of a piece that is wrapped in an object. */
const DEEPEST = 4;

export type Path = readonly (string | number)[];

export interface LooseJson {
  readonly value: unknown;
  /** Where the value at a path starts or, if there is none, the nearest that holds it. It is -1 for a missing field of the top. */
  placeOf(path: Path): number;
}

/** Comments and trailing commas become spaces, so that lines and places stay as they were. */
function strict(text: string): string {
  const plain = text.replace(COMMENTS, (found) => (found[0] === '"' ? found : found.replace(/./g, ' ')));
  const characters = plain.split('');
  let [before, last] = [-1, -1];
  for (const { index } of plain.matchAll(TOKENS)) {
    if (']}'.includes(plain[index]!) && plain[last] === ',' && !'[{,:'.includes(plain[before]!))
      characters[last] = ' ';
    [before, last] = [last, index];
  }
  return characters.join('');
}

export function parseLooseJson(text: string): LooseJson {
  const json = strict(text);
  const value = parseJson(json);
  const places = new Map<string, number>();
  // An object's step is null until its next key has been read.
  const path: (string | number | null)[] = [];
  for (const { 0: token, index } of json.matchAll(TOKENS)) {
    const step = path.at(-1);
    if (token === ']' || token === '}') path.pop();
    else if (token === ',') path[path.length - 1] = typeof step === 'number' ? step + 1 : null;
    else if (step === null) path[path.length - 1] = JSON.parse(token) as string;
    else if (token !== ':') {
      if (path.length > 0 && path.length <= DEEPEST) places.set(JSON.stringify(path), index);
      if (token === '[' || token === '{') path.push(token === '[' ? 0 : null);
    }
  }
  const placeOf = (steps: Path): number =>
    steps.length === 0 ? -1 : (places.get(JSON.stringify(steps)) ?? placeOf(steps.slice(0, -1)));
  return { value, placeOf };
}
