import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { countsOf, gemsHeld } from '../../../../games/ubongo-big/gems.ts';
import { BIG_PIECES } from '../../../../games/ubongo/pieces.ts';
import { isRacing, racerAt } from '../../../../games/ubongo/race.ts';
import type { Seat } from '../../../../table/game.ts';
import type { Size } from '../../../browser/measure.ts';
import { named } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';
import { Mat, MatNote, wordTask } from '../../ubongo/mat/mat.tsx';
import { Middle } from '../../ubongo/mat/middle.tsx';
import { scatter } from '../../ubongo/mat/scatter.ts';
import { Shout } from '../../ubongo/mat/shout.tsx';
import { useTaking } from '../../ubongo/moves/use-taking.ts';
import { Countdown } from '../../ubongo/race/countdown.tsx';
import { KeyStepNote } from '../../ubongo/race/seat-card.tsx';
import { SkipButton } from '../../ubongo/race/skip-button.tsx';
import { useOwnRace } from '../../ubongo/race/use-own-race.tsx';
import { GemCounts } from '../gems/gem-counts.tsx';
import { wordFinish } from '../phrases/turns.ts';
import { BetweenRaces, isBetweenRaces } from './between-races.tsx';
import { Supply } from './gem-table.tsx';
import type { BigProps } from './props.ts';
import { SeatBoard, showsLastRace } from './seat-board.tsx';
import css from './own-board.module.css';

const t = texts('ubongo-big', 'board');
const race = texts('ubongo', 'board');

interface Props extends BigProps {
  readonly seat: Seat;
  readonly facing?: number;
  /** What lies below the board between races, unless the gems lie apart. */
  readonly gems?: ComponentChildren;
}

/**
 * One seat that is played from this screen. It stays mounted between races, so that each board's stored pieces replace
 * the last one's.
 */
export function OwnBoard({ gems, ...props }: Props): JSX.Element {
  const { view, play, mine, seat, now, move, hurry } = props;
  const { round, supply } = play;
  const racer = racerAt(play, seat);
  const seed = `${view.code}/${play.played}`;
  const scattered = useMemo(() => scatter(seed, BIG_PIECES), [seed]);
  const taking = useTaking(racer ? [racer] : [], [0], (_, piece) => move(seat, { type: 'take', piece }), now);
  const own = useOwnRace({ ...props, scattered }, taking.taken);
  if (isBetweenRaces(play)) return <BetweenRaces {...props}>{gems}</BetweenRaces>;
  const raced = showsLastRace(play) ? play.last!.boards[seat] : undefined;
  const twelve = (
    <Middle
      scattered={scattered}
      taken={taking.taken}
      isLocked={taking.isLocked}
      onTake={racer && taking.take}
    />
  );

  const card = (size: Size): JSX.Element => (
    <>
      {own.card(size) ?? <SeatBoard play={play} seat={seat} size={size} />}
      {round.phase === 'ready' && !raced && (
        <Countdown revealAt={round.revealAt} now={now} isQuiet={seat !== mine[0]} />
      )}
      {(own.isFinished || raced?.solved) && <Shout isQuiet={!own.isFinished} />}
    </>
  );

  function side(): [caption: ComponentChildren, side?: ComponentChildren] {
    if (raced)
      return [
        wordFinish(play, seat),
        <MatNote>
          <KeyStepNote card={raced} />
        </MatNote>,
      ];
    if (round.phase !== 'racing') return [race.ready, twelve];
    if (own.isAtWork)
      return [
        round.isSecondRun ? t.secondRun : wordTask(own.missing, racer!.puzzle),
        own.missing > 0 && twelve,
      ];
    if (!supply) return [null];
    const onlyBotsLeft = !mine.some((other) => isRacing(play, other));
    const held = gemsHeld(play.won)[seat]!;
    // A finisher can plan their pawn's move while the others search.
    return [
      race.waiting,
      <div class={css.waiting}>
        <div class={css.supply}>
          <Supply {...props} />
        </div>
        {supply.rule === 'rows' && held.length > 0 && <GemCounts counts={countsOf(held)} />}
        {hurry && onlyBotsLeft && <SkipButton view={view} hurry={hurry} />}
      </div>,
    ];
  }

  const [caption, content] = side();
  return (
    <Mat
      label={t.boardOf({ name: named(view.seats[seat]!.name) })}
      card={card}
      caption={caption}
      side={content}
    >
      {own.hand}
    </Mat>
  );
}
