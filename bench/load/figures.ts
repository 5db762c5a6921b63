export const round = (value: number) => Number(value.toPrecision(3));

/** `share` is 0.5 for the median. */
export const centile = (values: readonly number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * values.length)]!;
