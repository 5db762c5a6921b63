import type { Chance, Happening, Millis, Seat, Start } from '../../table/game.ts';
import { isRefusal, refuse, type Refusal } from '../../table/refusal.ts';
import { destinations } from './award.ts';
import { CARDS_PER_PILE, dealPuzzle, deckSeed } from './deck.ts';
import type { UbongoMove, UbongoOutcome } from './move.ts';
import { coloursInPlay, sandTime, sideOf, type UbongoOptions } from './options.ts';
import { COLOURS, PIECES, type Colour, type PieceId } from './pieces.ts';
import {
  closingTime,
  COUNTDOWN,
  finishOrder,
  isAtWork,
  lastCall,
  racerAfter,
  solvedBy,
  waitingInRace,
} from './race.ts';
import { attemptAt, type RacerRefusal } from './racer.ts';
import type { Award, Round, UbongoState } from './state.ts';

export type UbongoRefusal =
  RacerRefusal | 'bad-outcome' | 'not-drawing' | 'not-racing' | 'not-your-turn' | 'pile-empty' | 'pile-taken';

type Next = UbongoState | Refusal<UbongoRefusal>;
type Phase<Name extends Round['phase']> = Extract<Round, { phase: Name }>;
type Moved = Extract<Happening<UbongoMove>, { type: 'move' }>;

function drawing(seats: number, played: number, since: Millis): Round {
  return { phase: 'drawing', next: played % seats, since, drawn: Array<null>(seats).fill(null) };
}

export function setUp(options: UbongoOptions, { seats, at, maxLag }: Start): UbongoState {
  const pile = (colour: Colour): number[] =>
    coloursInPlay(options, seats).includes(colour) ? [...Array(CARDS_PER_PILE).keys()] : [];
  return {
    options,
    maxLag,
    played: 0,
    round: drawing(seats, 0, at),
    sand: null,
    piles: { blue: pile('blue'), green: pile('green'), red: pile('red'), yellow: pile('yellow') },
    won: Array.from({ length: seats }, () => []),
    discarded: 0,
    last: null,
  };
}

export function deadline(state: UbongoState): Millis | null {
  const { round } = state;
  if (round.phase === 'over') return null;
  const first = Math.min(closingTime(state), round.phase === 'ready' ? round.revealAt : Infinity);
  return first === Infinity ? null : first;
}

/** A card has no face until it is turned over, so no state, view or log can give it away. */
export function draw(
  state: UbongoState,
  happening: Happening<UbongoMove>,
  chance: Chance,
): UbongoOutcome | undefined {
  const { round, options } = state;
  if (happening.type !== 'time' || round.phase !== 'ready' || happening.at >= closingTime(state))
    return undefined;
  const seed = deckSeed(chance);
  return round.drawn.map(({ colour, position }, seat) =>
    dealPuzzle(seed, colour, position, sideOf(options, seat)),
  );
}

function drawCard(state: UbongoState, round: Phase<'drawing'>, { seat, at }: Moved, colour: Colour): Next {
  if (seat !== round.next) return refuse('not-your-turn');
  if (round.drawn.some((card) => card?.colour === colour)) return refuse('pile-taken');
  const [position, ...rest] = state.piles[colour];
  if (position === undefined) return refuse('pile-empty');
  const drawn = round.drawn.with(seat, { colour, position });
  const next: Round = drawn.every((card) => card !== null)
    ? { phase: 'ready', revealAt: state.sand ? at : at + COUNTDOWN, drawn }
    : { phase: 'drawing', next: (seat + 1) % drawn.length, since: at, drawn };
  return { ...state, round: next, piles: { ...state.piles, [colour]: rest } };
}

function reveal(
  state: UbongoState,
  { drawn }: Phase<'ready'>,
  at: Millis,
  puzzles: UbongoOutcome = [],
): Next {
  const isOwnColour = drawn.every(({ colour }, seat) =>
    puzzles[seat]?.pieces.every((piece) => PIECES[piece]!.colour === colour),
  );
  if (!isOwnColour || puzzles.length !== drawn.length) return refuse('bad-outcome');
  const racers = drawn.map((card, seat) => ({ ...card, ...attemptAt(puzzles[seat]!), gaveUpAt: null }));
  const time = sandTime(state.options, racers.length);
  const sand = state.sand ?? { from: at, until: time === null ? null : at + time };
  return { ...state, round: { phase: 'racing', since: at, racers }, sand, last: null };
}

function scored(state: UbongoState, { racers, since }: Phase<'racing'>, at: Millis): UbongoState {
  const seats = racers.length;
  const until = state.sand?.until ?? Infinity;
  const solved = racers.map((racer) => solvedBy(racer, since, state.sand));
  const [first = null] = finishOrder(
    solved.map((one) => one && one.time),
    state.played % seats,
  );
  const goesTo = destinations(solved.map(Boolean), first, state.options.variant);
  const awards = racers.map(({ colour, puzzle }, seat): Award => ({
    colour,
    puzzle,
    solved: solved[seat]!,
    to: goesTo[seat]!,
  }));
  const sentTo = (to: Award['to']): typeof racers => racers.filter((_, seat) => goesTo[seat] === to);
  const piles = { ...state.piles };
  for (const { colour, position } of sentTo('pile')) piles[colour] = [...piles[colour], position];
  const isSolo = seats === 1;
  const isOver =
    COLOURS.filter((colour) => piles[colour].length > 0).length < seats || (isSolo && at >= until);
  return {
    ...state,
    played: state.played + 1,
    round: isOver ? { phase: 'over' } : drawing(seats, state.played + 1, at),
    sand: isSolo && !isOver ? state.sand : null,
    piles,
    won: state.won.map((cards, seat) => [...cards, ...sentTo(seat).map(({ colour }) => colour)]),
    discarded: state.discarded + sentTo('discard').length,
    last: { first, awards },
  };
}

/** The sand after someone finishes: the variant stops it, and without a timer it starts now. */
function sandAfter({ sand, options, won }: UbongoState, finishedAt: Millis): UbongoState['sand'] {
  if (!sand || won.length === 1) return sand;
  const until = sand.until ?? Infinity;
  if (options.variant !== 'none') return { ...sand, until: Math.min(until, finishedAt) };
  return options.timer === 'none' ? lastCall(sand, finishedAt) : sand;
}

function raceMove(state: UbongoState, round: Phase<'racing'>, { seat, at, lag, move }: Moved): Next {
  if (move.type === 'draw') return refuse('not-drawing');
  const colours = coloursInPlay(state.options, round.racers.length);
  const isInMiddle = (piece: PieceId): boolean =>
    colours.includes(PIECES[piece]!.colour) && round.racers.every(({ held }) => !held.includes(piece));
  const racer = racerAfter(round.racers[seat]!, { move, at, lag }, state.maxLag, isInMiddle);
  if (isRefusal(racer)) return racer;
  const racing = { ...round, racers: round.racers.with(seat, racer) };
  const next = {
    ...state,
    round: racing,
    sand: racer.finish ? sandAfter(state, racer.finish.at) : state.sand,
  };
  return racing.racers.some(isAtWork) ? next : scored(next, racing, at);
}

export function apply(state: UbongoState, happening: Happening<UbongoMove>, outcome?: UbongoOutcome): Next {
  const { round } = state;
  if (happening.type === 'move') {
    if (round.phase === 'racing') return raceMove(state, round, happening);
    if (happening.move.type !== 'draw') return refuse('not-racing');
    return round.phase === 'drawing'
      ? drawCard(state, round, happening, happening.move.colour)
      : refuse('not-drawing');
  }
  if (round.phase === 'racing') return scored(state, round, happening.at);
  if (round.phase === 'ready' && happening.at < closingTime(state))
    return reveal(state, round, happening.at, outcome);
  // Solo, the sand can also run out between two cards.
  const unseen = round.phase === 'ready' ? round.drawn.length : 0;
  return { ...state, round: { phase: 'over' }, sand: null, discarded: state.discarded + unseen };
}

export function waiting({ round, sand }: UbongoState): { seats: Seat[]; since: Millis } | null {
  if (round.phase === 'drawing') return { seats: [round.next], since: round.since };
  return round.phase === 'racing' ? waitingInRace(round.racers, sand) : null;
}

export function progress({ options, won, discarded }: UbongoState): number {
  return (won.flat().length + discarded) / (coloursInPlay(options, won.length).length * CARDS_PER_PILE);
}
