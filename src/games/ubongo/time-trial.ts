// A time trial is one player against the clock, one card after another. The daily race, the climb and a
// duplicate round are time trials.
import * as v from 'valibot';
import { countSchema } from '../../validation/schemas.ts';
import { standingOf, type Chance, type Game, type Happening, type Millis } from '../../table/game.ts';
import { isRefusal, refuse, type Refusal } from '../../table/refusal.ts';
import { puzzleSchemaOf, type Puzzle } from './card.ts';
import { raceMoveSchemaOf, type RaceMove } from './move.ts';
import { PIECES, type AnyPiece } from './pieces.ts';
import { attemptAt, maxCreditAfter, race, type Attempt, type RacerRefusal } from './racer.ts';

/** Card by card, with null for one that was given up or ran out of time. */
export type Times = readonly (Millis | null)[];

export const countSolved = (times: Times): number => times.filter((time) => time !== null).length;

/** `next` turns a card over, and starts its clock. */
export type TrialMove = RaceMove | { readonly type: 'next' } | { readonly type: 'give-up' };

/** The outcome of `next`. The limit is logged with the card, so that a later formula cannot change an old game. */
export interface Deal {
  readonly puzzle: Puzzle;
  readonly limit: Millis | null;
}

export interface TrialCard extends Attempt {
  readonly since: Millis;
  /** Null where nothing limits the time. */
  readonly until: Millis | null;
  /** Null while the card is in play. */
  readonly endedAt: Millis | null;
}

export interface TrialOptions {
  /** The time that the first card has already taken, where this table continues a trial that was begun before. */
  readonly spent: Millis;
}

/** With one player nothing is hidden, so this is the view too. */
export interface Trial<Options extends TrialOptions = TrialOptions> {
  readonly options: Options;
  readonly startedAt: Millis;
  /** The cards that have ended at this table. */
  readonly times: Times;
  /** The card in play, or else the last one. */
  readonly card: TrialCard | null;
}

export interface TrialTypes<Options extends TrialOptions = TrialOptions> {
  options: Options;
  state: Trial<Options>;
  move: TrialMove;
  outcome: Deal;
  view: Trial<Options>;
}

export type TrialRefusal = RacerRefusal | 'bad-outcome' | 'card-in-play' | 'not-racing';

/** What tells one time trial from another. */
interface TrialRules<Options extends TrialOptions> {
  readonly id: string;
  /** The pieces, unless they are the small box's. */
  readonly box?: readonly AnyPiece[];
  readonly optionsSchema: v.GenericSchema<unknown, Options>;
  deal(trial: Trial<Options>, chance: Chance): Deal;
  score(trial: Trial<Options>): number;
  isOver(trial: Trial<Options>): boolean;
}

export const cardInPlay = ({ card }: Trial): TrialCard | null => (card?.endedAt === null ? card : null);

/** The trial as it stood when its latest card was dealt. */
export const beforeCard = <T extends Trial>(trial: T): T =>
  trial.card && !cardInPlay(trial) ? { ...trial, times: trial.times.slice(0, -1) } : trial;

/** The time that has gone on the card that is in play, or that is next. */
export function spentOn(trial: Trial, now: Millis): Millis {
  if (trial.card === null) return trial.options.spent;
  return trial.card.endedAt === null ? now - trial.card.since : 0;
}

function ended<T extends Trial>(trial: T, card: TrialCard, at: Millis): T {
  const times = [...trial.times, card.finish && at - card.since];
  return { ...trial, times, card: { ...card, endedAt: at } };
}

function turnedOver<T extends Trial>(trial: T, at: Millis, { puzzle, limit }: Deal): T {
  const since = at - spentOn(trial, at);
  const until = limit === null ? null : since + limit;
  return { ...trial, card: { ...attemptAt(puzzle), since, until, endedAt: null } };
}

function apply<T extends Trial>(
  trial: T,
  happening: Happening<TrialMove>,
  deal?: Deal,
): T | Refusal<TrialRefusal> {
  const card = cardInPlay(trial);
  // The sand running out ends a card as giving up does.
  const move: TrialMove = happening.type === 'move' ? happening.move : { type: 'give-up' };
  const { at } = happening;
  if (move.type === 'next') {
    if (card) return refuse('card-in-play');
    return deal ? turnedOver(trial, at, deal) : refuse('bad-outcome');
  }
  if (!card) return refuse('not-racing');
  const until = card.until ?? Infinity;
  if (move.type === 'give-up') return ended(trial, card, Math.min(at, until));
  if (at > until) return refuse('not-racing');
  // Online, the card reached the player half a round trip late, and so does their answer reach the table.
  const credit = happening.type === 'move' && move.type === 'claim' ? happening.lag : 0;
  const next = race(card, move, Math.max(card.since, at - credit), (piece) => !card.held.includes(piece));
  if (isRefusal(next)) return next;
  return next.finish ? ended(trial, next, next.finish.at) : { ...trial, card: next };
}

export function timeTrial<Options extends TrialOptions>(
  rules: TrialRules<Options>,
): Game<TrialTypes<Options>> {
  const { box = PIECES } = rules;
  return {
    id: rules.id,
    maxSeats: 1,
    // As in any race, the table pauses while nobody is watching, and a quick second move is not stale.
    simultaneous: true,
    verifiable: false,
    optionsSchema: rules.optionsSchema,
    moveSchema: v.variant('type', [
      raceMoveSchemaOf(box),
      v.object({ type: v.literal('next') }),
      v.object({ type: v.literal('give-up') }),
    ]),
    outcomeSchema: v.object({ puzzle: puzzleSchemaOf(box), limit: v.nullable(countSchema) }),
    setUp: (options, { at }) => ({ options, startedAt: at, times: [], card: null }),
    draw: (trial, happening, chance) =>
      happening.type === 'move' && happening.move.type === 'next' && !cardInPlay(trial)
        ? rules.deal(trial, chance)
        : undefined,
    apply,
    maxCredit: (trial, at) => maxCreditAfter(spentOn(trial, at)),
    view: (trial) => trial,
    isSealed: () => false,
    deadline: (trial) => cardInPlay(trial)?.until ?? null,
    waiting: (trial) =>
      cardInPlay(trial) || rules.isOver(trial)
        ? null
        : { seats: [0], since: trial.card?.endedAt ?? trial.startedAt },
    standing: (trial) => standingOf([rules.score(trial)], rules.isOver(trial)),
    // No bot plays against its owner's own clock.
    botTime: () => null,
    botMove: () => ({ type: 'give-up' }),
  };
}
