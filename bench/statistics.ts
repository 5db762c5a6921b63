export const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const spread = (values: number[]) => Math.max(...values) - Math.min(...values);
export const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))]!;
export const round = (value: number, digits = 2) => Number(value.toFixed(digits));

export function timed<T>(work: () => T, times: number[]): T {
  const start = performance.now();
  const result = work();
  times.push(performance.now() - start);
  return result;
}
