import type { ComponentChildren, JSX } from 'preact';
import { COLOURS, type Colour } from '../../../../games/ubongo/pieces.ts';
import { isRacing, racerAt } from '../../../../games/ubongo/race.ts';
import type { Seat } from '../../../../table/game.ts';
import type { Size } from '../../../browser/measure.ts';
import { named } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';
import { PieceIcon } from '../art/piece-art.tsx';
import { Mat, MatNote, wordTask } from '../mat/mat.tsx';
import type { Taking } from '../mat/middle.tsx';
import { Shout } from '../mat/shout.tsx';
import { turnsIn, type ScatteredPiece } from '../mat/scatter.ts';
import { useRetriedMove } from '../moves/use-retried-move.ts';
import { Countdown } from '../race/countdown.tsx';
import { KeyStepNote } from '../race/seat-card.tsx';
import { SkipButton } from '../race/skip-button.tsx';
import { useOwnRace } from '../race/use-own-race.tsx';
import { wordAward, wordDraw } from './commentary.ts';
import { Piles } from './piles.tsx';
import type { UbongoProps } from './props.ts';
import { SeatCard } from './seat-card.tsx';
import css from './player-area.module.css';

const t = texts('ubongo', 'board');

/** Solo, the next card comes by itself, after this long to enjoy the last. */
const NEXT_CARD = 600;
/** Or after this long to study its solution, where no sand is running. */
const NEXT_CARD_UNSOLVED = 5000;
/** A finger that was still at work when the sand ran out must not draw a card. */
const SETTLING = 500;

interface Props extends UbongoProps {
  readonly seat: Seat;
  readonly scattered: readonly ScatteredPiece[];
  readonly taking: Taking;
  readonly facing?: number;
  /** The middle, unless it is shown apart, as on a shared screen. */
  readonly middle?: ComponentChildren;
}

/** One seat that is played from this screen, through every phase of a round. */
export function PlayerArea(props: Props): JSX.Element {
  const { view, play, mine, seat, scattered, taking, middle, now, move, hurry } = props;
  const { round, last, piles } = play;
  const own = useOwnRace(props, taking.taken);
  const { held, missing, isFinished } = own;
  const puzzle = racerAt(play, seat)?.puzzle;

  const draw = (colour: Colour): ReturnType<typeof move> => move(seat, { type: 'draw', colour });
  const isRunningOn = round.phase === 'drawing' && play.sand !== null;
  const award = round.phase === 'drawing' || round.phase === 'over' ? last?.awards[seat] : undefined;
  useRetriedMove(
    isRunningOn,
    () => draw(COLOURS.toSorted((a, b) => piles[b] - piles[a])[0]!),
    award?.solved === null && play.sand?.until === null ? NEXT_CARD_UNSOLVED : NEXT_CARD,
  );

  function card(size: Size): JSX.Element {
    return (
      <>
        <span class={css.spot} data-card-of={seat} />
        {own.card(size) ?? <SeatCard play={play} seat={seat} size={size} />}
        {round.phase === 'drawing' && !last && !round.drawn[seat] && (
          <p class={css.note}>{view.seats.length > 1 ? t.race : t.alone}</p>
        )}
        {round.phase === 'ready' && !play.sand && (
          <Countdown revealAt={round.revealAt} now={now} isQuiet={seat !== mine[0]} />
        )}
        {(isFinished || award?.solved) && <Shout isQuiet={!isFinished} />}
      </>
    );
  }

  const found = (
    <div class={css.found}>
      {held.map((piece) => (
        <PieceIcon key={piece} piece={piece} turns={turnsIn(scattered)(piece)} />
      ))}
    </div>
  );

  function side(): [caption: ComponentChildren, side?: ComponentChildren] {
    if (round.phase === 'ready') return [t.ready, middle];
    if (round.phase === 'racing') {
      if (own.isAtWork) return [wordTask(missing, puzzle!), missing > 0 && (middle ?? found)];
      const onlyBotsLeft = !mine.some((other) => isRacing(play, other));
      return [
        view.seats.length > 1 && t.waiting,
        hurry && onlyBotsLeft && (
          <MatNote>
            <SkipButton view={view} hurry={hurry} />
          </MatNote>
        ),
      ];
    }
    const outcome = award && (
      <span class={css.outcome}>
        {wordAward(props, seat)}
        <KeyStepNote class={css.key} card={award} />
      </span>
    );
    if (round.phase === 'over' || isRunningOn) return [outcome];
    const isSettling = (): boolean =>
      award?.solved === null && now() - round.since < SETTLING && round.drawn.every((drawn) => !drawn);
    return [
      [outcome, wordDraw(view, round.next, round.next === seat)],
      <Piles
        play={play}
        onDraw={round.next === seat ? (colour) => void (isSettling() || draw(colour)) : undefined}
      />,
    ];
  }

  const [caption, content] = side();
  return (
    <Mat
      label={t.cardOf({ name: named(view.seats[seat]!.name) })}
      card={card}
      caption={caption}
      side={content}
      isSearching={middle !== undefined && content === middle}
    >
      {own.hand}
    </Mat>
  );
}
