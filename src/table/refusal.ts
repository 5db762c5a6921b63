/** Why something was not done. The code is stable; each language words it elsewhere. */
export interface Refusal<Code extends string = string> {
  readonly refused: Code;
}

export function refuse<const Code extends string>(code: Code): Refusal<Code> {
  return { refused: code };
}

export function isRefusal<T>(value: T): value is Extract<T, Refusal> {
  return typeof value === 'object' && value !== null && 'refused' in value;
}
