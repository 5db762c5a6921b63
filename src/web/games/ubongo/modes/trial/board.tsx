import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { isBig, solutionOf, type Placement } from '../../../../../games/ubongo/card.ts';
import { PIECES, type AnyPiece, type PieceId } from '../../../../../games/ubongo/pieces.ts';
import type { TrialCard, TrialTypes } from '../../../../../games/ubongo/time-trial.ts';
import type { Receipt } from '../../../../../table/action.ts';
import type { Millis, Seat } from '../../../../../table/game.ts';
import { cue } from '../../../../browser/sound.ts';
import { announce } from '../../../../browser/toast.ts';
import { named, seconds } from '../../../../language/formats.ts';
import { texts } from '../../../../language/texts.ts';
import type { BoardProps } from '../../../../tables/shared/game-ui.ts';
import { Button } from '../../../../ui/button.tsx';
import { CardArt } from '../../art/card-art.tsx';
import { NoCard } from '../../art/card-box.tsx';
import { noteSolve } from '../../bests/note-solve.ts';
import { useOwnTime } from '../../bests/own-time.ts';
import { useClearCard } from '../../layout/clear-card.ts';
import { RaceLayout } from '../../layout/race-layout.tsx';
import { SandTimer } from '../../layout/sand-timer.tsx';
import { laidAs } from '../../mat/arrangement.ts';
import { LoneMat } from '../../mat/lone-mat.tsx';
import { Mat, MatNote } from '../../mat/mat.tsx';
import { Middle } from '../../mat/middle.tsx';
import { Shout } from '../../mat/shout.tsx';
import { scatter, turnsIn, type ScatteredPiece } from '../../mat/scatter.ts';
import { useArrangement } from '../../mat/use-arrangement.ts';
import { useReports } from '../../moves/use-reports.ts';
import { useRetriedMove } from '../../moves/use-retried-move.ts';
import { useTaking } from '../../moves/use-taking.ts';
import { kindOf, kindOfBox, wordCard, wordPlacements } from '../../phrases/names.ts';

const t = texts('ubongo-modes', 'trial');

interface Props extends BoardProps<TrialTypes> {
  /** Names this try at the card that is shown. It seeds the middle, and keys the laid pieces and the solve. */
  readonly cardId: string;
  /** The pieces of the middle. Without them, it is the small box. */
  readonly box?: readonly AnyPiece[];
  /** Ends the bar. */
  readonly status: ComponentChildren;
  /** The first card waits for a tap, which is passed on. Without it, the card comes at once. */
  readonly onReady?: () => void;
  /** What it says above that button. */
  readonly intro?: string;
  /** `elapsed` reads the time that has gone on the card. */
  readonly rival?: (elapsed: () => Millis) => ComponentChildren;
}

interface CardProps extends Props {
  readonly card: TrialCard;
  readonly scattered: readonly ScatteredPiece[];
}

/** The card's time, or that it was not solved. */
const wordEnd = ({ finish, since }: TrialCard): string => (finish ? seconds(finish.at - since) : t.failed);

/** The player's solution or, once the card is lost, one of ours. */
function useSolution({ puzzle, finish, endedAt }: TrialCard): readonly Placement[] | undefined {
  const isLost = endedAt !== null && !finish;
  const ours = useMemo(() => (isLost ? (solutionOf(puzzle) ?? []) : undefined), [isLost, puzzle]);
  return finish?.placements ?? ours;
}

/** Sounds and words for a card's start and its end, unless those came before it was shown. */
function useCardCommentary(card: TrialCard): void {
  const isInPlay = card.endedAt === null;
  const wasInPlay = useRef(isInPlay).current;
  useEffect(() => {
    if (!wasInPlay) return;
    announce(isInPlay ? wordCard(card.puzzle) : wordEnd(card));
    if (!card.finish) cue(isInPlay ? 'go' : 'timeUp');
  }, [isInPlay]);
}

/** Notes a card that is solved here, with its time if that was in one go. The bests are the small box's alone. */
function useKeptSolve({ view, play: { card }, mine, cardId }: Props): void {
  const isOwnTime = useOwnTime(view);
  const solvedBefore = useRef(card?.finish?.at).current;
  useEffect(() => {
    if (mine.length === 0 || !card?.finish || card.finish.at === solvedBefore || isBig(card.puzzle)) return;
    noteSolve(cardId, card.puzzle, isOwnTime(0, card.since) ? card.finish.at - card.since : null);
  }, [card?.finish?.at]);
}

function PlayedCard({ view, card, cardId, scattered, now, move, showResults }: CardProps): JSX.Element {
  const { puzzle, held, finish, since } = card;
  const attempt = card.endedAt === null ? card : undefined;
  const [arrangement, setArrangement] = useArrangement('alone', cardId, puzzle, turnsIn(scattered));
  const take = (seat: Seat, piece: PieceId): Promise<Receipt> => move(seat, { type: 'take', piece });
  const taking = useTaking(attempt ? [attempt] : [], [0], take, now);
  const solution = useSolution(card);
  useReports(attempt, arrangement, (report) => move(0, report));
  useCardCommentary(card);

  // A table that starts in mid-card has no record of the pieces that were found. If one is laid, all of them were.
  const lacking =
    attempt && arrangement.some(({ at }) => at) ? puzzle.pieces.filter((piece) => !held.includes(piece)) : [];
  useRetriedMove(lacking.length > 0, async () =>
    (await Promise.all(lacking.map((piece) => take(0, piece)))).at(-1)!,
  );

  const isOver = view.phase === 'over';
  return (
    <LoneMat
      puzzle={puzzle}
      arrangement={finish ? laidAs(finish.placements) : arrangement}
      answer={finish ? undefined : solution}
      search={{ ...taking, scattered }}
      onChange={setArrangement}
    >
      <b>{attempt ? seconds(now() - since) : wordEnd(card)}</b>
      <Button kind="primary" autofocus onClick={() => (isOver ? showResults?.() : move(0, { type: 'next' }))}>
        {isOver ? t.finish : t.next({ kind: kindOf(puzzle) })}
      </Button>
    </LoneMat>
  );
}

/** A record holds how many pieces lay on the card, and not where, until the card ends. */
function WatchedCard({ view, card, scattered }: CardProps): JSX.Element {
  const { puzzle, held, placed } = card;
  const solution = useSolution(card);
  return (
    <Mat
      label={named(view.seats[0]!.name)}
      card={(size) => (
        <>
          <CardArt
            {...{ puzzle, size }}
            {...(solution ? { placements: solution } : { held, filled: placed / puzzle.pieces.length })}
            label={solution ? wordPlacements(solution) : wordCard(puzzle)}
          />
          {card.finish && <Shout isQuiet />}
        </>
      )}
      caption={null}
      side={
        solution ? (
          <MatNote>
            <b>{wordEnd(card)}</b>
          </MatNote>
        ) : (
          <Middle scattered={scattered} taken={held} />
        )
      }
    />
  );
}

/** The board of any time trial. */
export function TrialBoard(props: Props): JSX.Element {
  const { view, play, mine, cardId, box = PIECES, controls, status, rival, move, onReady, intro } = props;
  const { card } = play;
  const isMine = mine.length > 0;
  const scattered = useMemo(() => scatter(cardId, box), [cardId]);
  useRetriedMove(isMine && !card && !view.clock.paused && !onReady, () => move(0, { type: 'next' }));
  useKeptSolve(props);
  useClearCard(isMine && card?.endedAt === null && !view.clock.paused);
  const now = (): Millis => card?.endedAt ?? props.now();
  const Card = isMine ? PlayedCard : WatchedCard;
  return (
    <RaceLayout
      bar={
        <>
          {controls}
          <SandTimer
            sand={card && { from: card.since, until: card.until }}
            now={now}
            warns={isMine && card?.endedAt === null}
          />
        </>
      }
      status={status}
      rivals={card && rival?.(() => now() - card.since)}
    >
      {card ? (
        <Card key={cardId} {...props} card={card} scattered={scattered} />
      ) : (
        (!isMine || onReady) && (
          <Mat
            label={named(view.seats[0]!.name)}
            card={() => <NoCard />}
            caption={null}
            side={
              isMine ? (
                <MatNote>
                  {intro && <p>{intro}</p>}
                  <Button kind="primary" autofocus onClick={onReady}>
                    {t.first({ kind: kindOfBox(box) })}
                  </Button>
                </MatNote>
              ) : (
                <Middle scattered={scattered} taken={[]} />
              )
            }
          />
        )
      )}
    </RaceLayout>
  );
}
