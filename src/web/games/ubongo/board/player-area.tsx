import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { COLOURS, type Colour } from '../../../../games/ubongo/pieces.ts';
import { hasGivenUp, isRacing } from '../../../../games/ubongo/race.ts';
import type { Seat } from '../../../../table/game.ts';
import type { Size } from '../../../browser/measure.ts';
import { named } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';
import { Button } from '../../../ui/button.tsx';
import { CardArt } from '../art/card-art.tsx';
import { PieceIcon } from '../art/piece-art.tsx';
import { countFitting, isSolved, placementsOf, type Arrangement } from '../mat/arrangement.ts';
import { Hand } from '../mat/hand.tsx';
import { Mat, MatNote, wordTask } from '../mat/mat.tsx';
import type { Taking } from '../mat/middle.tsx';
import { Shout } from '../mat/shout.tsx';
import { turnsIn, type ScatteredPiece } from '../mat/scatter.ts';
import { useArrangement } from '../mat/use-arrangement.ts';
import { useReports } from '../moves/use-reports.ts';
import { useRetriedMove } from '../moves/use-retried-move.ts';
import { wordCard } from '../phrases/names.ts';
import { wordAward, wordDraw } from './commentary.ts';
import { Countdown } from './countdown.tsx';
import { Piles } from './piles.tsx';
import type { UbongoProps } from './props.ts';
import { KeyStepNote, SeatCard } from './seat-card.tsx';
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

/** Runs a local table's clock on to the end of the round, once only bots are left in it. */
function SkipButton({ view, hurry }: Pick<Props, 'view' | 'hurry'>): JSX.Element {
  const [isSkipping, setSkipping] = useState(false);
  useEffect(() => void (isSkipping && hurry?.()), [isSkipping, view.n]);
  return (
    <MatNote>
      <Button icon="last" autofocus onClick={() => setSkipping(true)}>
        {t.skip}
      </Button>
    </MatNote>
  );
}

/** One seat that is played from this screen, through every phase of a round. */
export function PlayerArea(props: Props): JSX.Element {
  const { view, play, mine, seat, scattered, taking, facing, middle, now, move, hurry } = props;
  const { round, last, piles } = play;
  const racer = round.phase === 'racing' ? round.racers[seat] : undefined;
  const puzzle = racer?.puzzle;
  const [arrangement, setArrangement] = useArrangement(
    seat,
    `${view.code}/${play.played}`,
    puzzle,
    turnsIn(scattered),
  );
  const held = puzzle?.pieces.filter((piece) => taking.taken.includes(piece)) ?? [];
  const missing = (puzzle?.pieces.length ?? 0) - held.length;
  const isGivenUp = hasGivenUp(play, seat);
  const isCovered = puzzle !== undefined && !isGivenUp && isSolved(puzzle, arrangement);
  const isFinished = isCovered || (racer !== undefined && racer.finishedAt !== null);

  useReports(isRacing(play, seat) ? racer : undefined, arrangement, (report) => move(seat, report));

  // Only a move takes the seat back from a stand-in, and turning or moving a piece is not always one.
  function arrange(next: Arrangement): void {
    setArrangement(next);
    if (view.seats[seat]!.stalled)
      void move(seat, { type: 'progress', placed: countFitting(puzzle!, arrangement) });
  }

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
        {puzzle && !isGivenUp ? (
          <CardArt
            {...{ puzzle, size }}
            held={missing > 0 ? held : []}
            placements={isCovered ? placementsOf(arrangement) : []}
            label={wordCard(puzzle)}
          />
        ) : (
          <SeatCard play={play} seat={seat} size={size} />
        )}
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
      if (!isFinished && !isGivenUp) return [wordTask(missing, puzzle!), missing > 0 && (middle ?? found)];
      const onlyBotsLeft = !mine.some((own) => isRacing(play, own));
      return [
        view.seats.length > 1 && t.waiting,
        hurry && onlyBotsLeft && <SkipButton view={view} hurry={hurry} />,
      ];
    }
    const outcome = award && (
      <span class={css.outcome}>
        {wordAward(props, seat)}
        <KeyStepNote class={css.key} award={award} />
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
      {(rooms) =>
        puzzle &&
        missing === 0 &&
        !isFinished &&
        !isGivenUp && (
          <Hand key={play.played} {...{ rooms, puzzle, arrangement, facing }} onChange={arrange} />
        )
      }
    </Mat>
  );
}
