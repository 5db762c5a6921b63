/** A whole number of hundredths of a point, so that parts add up exactly, on the screen too. */
export type Hundredths = number;

export const hundredths = (points: number): Hundredths => Math.round(100 * points);

export type Grade = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

export function gradeOf(cost: Hundredths): Grade {
  if (cost === 0) return 'best';
  return cost < 20 ? 'good' : cost < 60 ? 'inaccuracy' : cost < 150 ? 'mistake' : 'blunder';
}
