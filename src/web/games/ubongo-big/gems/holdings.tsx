import type { JSX } from 'preact';
import {
  BAG_GEMS,
  countsOf,
  decidingColour,
  type Gem,
  type GemCount,
  gemsHeld,
  meritOfGems,
  POINTS,
} from '../../../../games/ubongo-big/gems.ts';
import type { GemRule } from '../../../../games/ubongo-big/options.ts';
import type { BigView } from '../../../../games/ubongo-big/state.ts';
import { leadOver, type Seat } from '../../../../table/game.ts';
import type { TableView } from '../../../../table/view.ts';
import { named, number } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';
import { SeatName } from '../../../tables/shared/seat-name.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { GemIcon } from '../art/gem-art.tsx';
import { wordGemCount, wordPlace, wordScore } from '../phrases/names.ts';
import { ringed } from './pawn-ring.ts';
import css from './holdings.module.css';

const t = texts('ubongo-big', 'holdings');

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'last'];

/** In the rows, a player's largest colour comes first, so that a tie is settled from left to right. */
const columnsOf = (gems: readonly Gem[], rule: GemRule): GemCount[] =>
  rule === 'rows'
    ? countsOf(gems)
    : BAG_GEMS.map((gem) => ({ gem, count: gems.filter((own) => own === gem).length }));

/** The rule or, where the first two are tied on their largest colour, what parts them. */
function wordLead([first, second]: readonly { gems: readonly Gem[]; name: string }[]): string {
  const column = decidingColour(first!.gems, second!.gems);
  if (column === 0 || first!.gems.length === 0) return t.rule;
  const names = { name: first!.name, rival: second!.name };
  if (column < 0) return t.tied(names);
  const [own, other] = [first!, second!].map(({ gems }) => countsOf(gems)[column]!.count) as [number, number];
  return t.tieBreak({ ...names, colour: ORDINALS[column]!, own, other });
}

interface Props {
  readonly view: TableView;
  readonly play: BigView;
  /** The seats that are to choose. */
  readonly next?: readonly Seat[];
  /** It also shows the order of the latest race, and the gems that it gave. */
  readonly showsRound?: boolean;
}

/** Everyone's gems, and who is ahead. It is sized in em. */
export function Holdings({
  view: { seats, phase, stopped },
  play: { won, supply, last },
  next,
  showsRound,
}: Props): JSX.Element {
  const { rule } = supply!;
  const gems = gemsHeld(won);
  const merits = gems.map((own) => meritOfGems(own, rule));
  // Whoever has resigned cannot win.
  const [first, second] = [...seats.keys()].sort(
    (a, b) => Number(seats[a]!.resigned) - Number(seats[b]!.resigned) || leadOver(merits[b]!, merits[a]!),
  ) as [Seat, Seat];
  const isContested = rule === 'rows' && !seats[second]!.resigned;
  const deciding = isContested ? decidingColour(gems[first]!, gems[second]!) : 0;
  const leads = (seat: Seat): boolean =>
    gems[seat]!.length > 0 && !seats[seat]!.resigned && leadOver(merits[seat]!, merits[first]!) === 0;
  const isWon = phase === 'over' && !stopped;
  return (
    <div class={css.holdings} data-rule={rule}>
      <table aria-label={t.title}>
        {rule === 'bag' && (
          <thead>
            <tr>
              <th scope="col">
                <span class="unseen">{t.player}</span>
              </th>
              {BAG_GEMS.map((gem) => (
                <th scope="col">
                  <span aria-hidden="true">
                    <GemIcon gem={gem} />×{number(POINTS[gem])}
                  </span>
                  <span class="unseen">{wordScore(POINTS[gem], 'bag')}</span>
                </th>
              ))}
              <th scope="col">{t.total}</th>
            </tr>
          </thead>
        )}
        <tbody>
          {seats.map((occupant, seat) => {
            const place = showsRound ? (last?.order.indexOf(seat) ?? -1) : -1;
            return (
              <tr data-next={next?.includes(seat) || undefined}>
                <th scope="row">
                  <span {...ringed(seat, css.who)}>
                    <SeatName seat={occupant} hasScore />
                    {leads(seat) && <Icon name="trophy" class={css.leader} />}
                    {leads(seat) && <span class="unseen">{isWon ? t.wins : t.leads}, </span>}
                    {place >= 0 && <small>{wordPlace(place)}</small>}
                  </span>
                </th>
                {columnsOf(gems[seat]!, rule).map(({ gem, count }, column) => (
                  <td
                    data-won-by={column === 0 ? seat : undefined}
                    data-decides={
                      (deciding > 0 && column === deciding && (seat === first || seat === second)) ||
                      undefined
                    }
                  >
                    {count > 0 && (
                      <span
                        key={`${gem}${count}`}
                        class={css.count}
                        data-new={(place >= 0 && won[seat]!.at(-1)!.includes(gem)) || undefined}
                        aria-hidden="true"
                      >
                        <GemIcon gem={gem} />
                        {number(count)}
                      </span>
                    )}
                    <span class="unseen">{wordGemCount(gem, count)}</span>
                  </td>
                ))}
                {rule === 'bag' && <td class={css.total}>{number(merits[seat]!.score)}</td>}
              </tr>
            );
          })}
        </tbody>
      </table>
      {rule === 'rows' && (
        <p>
          {isContested
            ? wordLead([first, second].map((seat) => ({ gems: gems[seat]!, name: named(seats[seat]!.name) })))
            : t.rule}
        </p>
      )}
    </div>
  );
}
