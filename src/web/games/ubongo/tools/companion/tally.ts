import * as v from 'valibot';
import { destinations } from '../../../../../games/ubongo/award.ts';
import { CARDS_PER_PILE } from '../../../../../games/ubongo/deck.ts';
import { coloursInPlay, MAX_SEATS, VARIANTS } from '../../../../../games/ubongo/options.ts';
import type { Award } from '../../../../../games/ubongo/state.ts';
import { between } from '../../../../../validation/schemas.ts';

const roundSchema = v.object({
  /** Who finished in time, the first finisher first. */
  finishers: v.array(between(0, MAX_SEATS - 1)),
  /** The one that the round was played by. */
  variant: v.picklist(VARIANTS),
});
export type TallyRound = v.InferOutput<typeof roundSchema>;

export const tallySchema = v.object({
  names: v.pipe(v.array(v.string()), v.minLength(2), v.maxLength(MAX_SEATS)),
  /** For the rounds to come. */
  variant: v.picklist(VARIANTS),
  fewerColours: v.boolean(),
  rounds: v.array(roundSchema),
  /** The players have said that too few piles are left. */
  isEnded: v.boolean(),
});
export type Tally = v.InferOutput<typeof tallySchema>;

/** In version 1, a round is its finishers alone, and the sheet's variant scores them all. */
export function toVersion2(older: unknown): unknown {
  const sheet = v.parse(v.looseObject({ variant: v.string(), rounds: v.array(v.unknown()) }), older);
  const rounds = sheet.rounds.map((finishers) => ({ finishers, variant: sheet.variant }));
  return { ...sheet, rounds, fewerColours: false, isEnded: false };
}

function goesTo({ names }: Tally, { finishers, variant }: TallyRound): Award['to'][] {
  const finished = names.map((_, seat) => finishers.includes(seat));
  return destinations(finished, finishers[0] ?? null, variant);
}

/** The cards that each seat wins in one round. */
export function cardsWon(tally: Tally, round: TallyRound): number[] {
  return tally.names.map((_, seat) => goesTo(tally, round).filter((to) => to === seat).length);
}

export function totalsOf(tally: Tally): number[] {
  const rounds = tally.rounds.map((round) => cardsWon(tally, round));
  return tally.names.map((_, seat) => rounds.reduce((sum, won) => sum + won[seat]!, 0));
}

export function isOver(tally: Tally): boolean {
  const seats = tally.names.length;
  const gone = tally.rounds.flatMap((round) => goesTo(tally, round)).filter((to) => to !== 'pile').length;
  return tally.isEnded || CARDS_PER_PILE * coloursInPlay(tally, seats).length - gone < seats;
}

/** The sheet does not know the cards' colours, so once a pile may be empty, only the players can tell. */
export const mayBeOver = ({ rounds }: Tally): boolean => rounds.length >= CARDS_PER_PILE;
