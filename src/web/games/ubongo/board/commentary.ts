import { useEffect, useRef } from 'preact/hooks';
import type { Seat } from '../../../../table/game.ts';
import type { TableView } from '../../../../table/view.ts';
import { cue } from '../../../browser/sound.ts';
import { announce } from '../../../browser/toast.ts';
import { list, named, seconds } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';
import { commentOnRace } from '../race/commentary.ts';
import { flyCard } from './flying-card.ts';
import type { UbongoProps } from './props.ts';

const t = texts('ubongo', 'commentary');

const nameOf = (view: TableView, seat: Seat): string => named(view.seats[seat]!.name);

export function wordDraw(view: TableView, next: Seat, isOwn: boolean): string {
  return isOwn ? t.yourDraw : t.draws({ name: nameOf(view, next) });
}

/** What became of a seat's card in the last round. */
export function wordAward({ view, play }: Pick<UbongoProps, 'view' | 'play'>, seat: Seat): string {
  const { first, awards } = play.last!;
  const { solved, to } = awards[seat]!;
  if (to !== seat) return typeof to === 'number' ? t.given({ name: nameOf(view, to) }) : t[to];
  const time = seconds(solved!.time);
  const count = awards.filter((award) => award.to === seat).length;
  return first === seat && awards.length > 1 ? t.wins({ time, count }) : t.solved({ time });
}

/** Sounds, words and flying cards for what changed since the last view. */
export function useCommentary(props: UbongoProps): void {
  const { view, play, mine, display } = props;
  const previous = useRef(play);
  useEffect(() => {
    const [before, { round, last }] = [previous.current, play];
    previous.current = play;
    if (last && play.played === before.played + 1) last.awards.forEach(flyCard);
    if (display === 'replay' || before === play) return;
    const own = mine.length === 1 ? mine[0]! : null;
    commentOnRace(before, props);
    if (last && play.played > before.played) {
      if (mine.some((seat) => !last.awards[seat]!.solved)) cue('timeUp');
      const totals = list(
        play.won.map((cards, seat) => t.total({ name: nameOf(view, seat), cards: cards.length })),
      );
      announce(
        own === null ? t.totals({ totals }) : t.outcomeAndTotals({ outcome: wordAward(props, own), totals }),
      );
    }
    const wasNext = before.round.phase === 'drawing' ? before.round.next : null;
    if (round.phase === 'drawing' && round.next !== wasNext && mine.includes(round.next) && !play.sand) {
      announce(wordDraw(view, round.next, own !== null));
    }
  }, [play]);
}
