import { hasColour, paint } from '../terminal.ts';

/** Backgrounds from the 256 colours, all light enough for black letters. */
const BACKGROUNDS = [75, 209, 114, 221, 177, 80, 211, 149, 215, 147, 250, 180];

/** A colour for each letter, such that pieces that touch differ. */
function coloursOf(rows: readonly string[]): Map<string, number> {
  const around = new Map<string, Set<string | undefined>>();
  rows.forEach((row, y) =>
    [...row].forEach((letter, x) => {
      const beside = [row[x - 1], row[x + 1], rows[y - 1]?.[x], rows[y + 1]?.[x]];
      if (letter !== '.') around.set(letter, new Set([...(around.get(letter) ?? []), ...beside]));
    }),
  );
  const colours = new Map<string, number>();
  for (const [letter, neighbours] of around) {
    const taken = [...neighbours].map((other) => colours.get(other ?? ''));
    const order = BACKGROUNDS.map((_, i) => BACKGROUNDS[(colours.size + i) % BACKGROUNDS.length]!);
    colours.set(letter, order.find((colour) => !taken.includes(colour)) ?? order[0]!);
  }
  return colours;
}

/** In colour, a cell is two characters wide, which is about square. Without colour, the letters are enough. */
export function paintSolution(rows: readonly string[]): readonly string[] {
  if (!hasColour) return rows;
  const colours = coloursOf(rows);
  return rows.map((row) =>
    row.replace(/(.)\1*/g, (run, letter: string) =>
      letter === '.'
        ? '  '.repeat(run.length)
        : paint(`30;48;5;${colours.get(letter)}`, `${letter} `.repeat(run.length)),
    ),
  );
}
