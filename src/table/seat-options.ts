// Options that belong to one player, such as a handicap. A game holds them seat by seat, so they move when seats do.
import type { Game, Seat } from './game.ts';

type Lists = Readonly<Record<string, readonly unknown[] | undefined>>;

/** `options`, with seat `n` given what seat `from[n]` has in `source`. Null stands for a newcomer, who has nothing. */
export function reseated(
  { seatOptions = [] }: Game,
  options: unknown,
  from: readonly (Seat | null)[],
  source = options,
): unknown {
  const lists = seatOptions.map((name) => {
    const list = from.map((seat) => (seat === null ? null : ((source as Lists)[name]?.[seat] ?? null)));
    while (list.at(-1) === null) list.pop();
    return [name, list] as const;
  });
  return { ...(options as object), ...Object.fromEntries(lists) };
}

export function hasSeatOptions({ seatOptions = [] }: Game, options: unknown): boolean {
  return seatOptions.some((name) => {
    const list = (options as Lists | null | undefined)?.[name];
    return Array.isArray(list) && list.some((entry) => entry !== null);
  });
}
