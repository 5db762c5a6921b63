import { leadOver } from '../table/game.ts';
import type { Format, Mark } from '../table/round-rules.ts';

/** 1 for a win, a half for a tie. Whoever is there beats whoever is not. */
function winOver(own: Mark, rival: Mark | null): number {
  if (rival === null) return 1;
  return (1 + Math.sign(leadOver(own, rival) || (rival.time ?? 0) - (own.time ?? 0))) / 2;
}

/** For each, 100 × the share of the others that they beat. A player with no mark gets nothing. */
function pointsAmong(marks: readonly (Mark | null)[]): number[] {
  return marks.map((own, index) => {
    if (own === null) return 0;
    const wins = marks.reduce((sum, rival, other) => (other === index ? sum : sum + winOver(own, rival)), 0);
    return (100 * wins) / (marks.length - 1);
  });
}

/** Table by table, seat by seat. In duplicate, each table has one seat, and the rivals are the whole room. */
export function roundPoints(format: Format, marks: readonly (readonly (Mark | null)[])[]): number[][] {
  return format === 'tables' ? marks.map(pointsAmong) : pointsAmong(marks.flat()).map((points) => [points]);
}
