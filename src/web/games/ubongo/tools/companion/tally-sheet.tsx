import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_SEATS } from '../../../../../games/ubongo/options.ts';
import { standingOf, type Seat } from '../../../../../table/game.ts';
import { cleanName, distinctNames, MAX_NAME_LENGTH } from '../../../../../table/name.ts';
import { changeWithUndo } from '../../../../browser/undo.ts';
import { list, named } from '../../../../language/formats.ts';
import { texts } from '../../../../language/texts.ts';
import { stored } from '../../../../storage/stored.ts';
import { FoldedOptions } from '../../../../tables/shared/folded-options.tsx';
import { Rank } from '../../../../tables/shared/rank.tsx';
import { Trophy } from '../../../../tables/shared/trophy.tsx';
import { Button } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { Stepper, TextField } from '../../../../ui/fields.tsx';
import { NumberTable } from '../../layout/number-table.tsx';
import { FewerColours, VariantChoice } from '../../options/fields.tsx';
import {
  cardsWon,
  isOver,
  mayBeOver,
  tallySchema,
  totalsOf,
  toVersion2,
  type Tally,
  type TallyRound,
} from './tally.ts';
import css from './tally-sheet.module.css';

const t = texts('ubongo-tools', 'tally');
const results = texts('tables', 'results');

const tally = stored(
  'ubongo.tally',
  tallySchema,
  { names: ['', ''], variant: 'none', fewerColours: false, rounds: [], isEnded: false },
  [toVersion2],
);

function change(part: Partial<Tally>): void {
  tally.value = { ...tally.value, ...part };
}

/** `restore` holds only for as many players as the change left, since their number decides what each round gave. */
function changeUndoably(
  part: Partial<Tally>,
  text: string,
  restore?: (now: Tally) => Partial<Tally> | null,
): void {
  const next = { ...tally.value, ...part };
  changeWithUndo(tally, next, text, (now) => {
    const restored = now.names.length === next.names.length && restore?.(now);
    return restored ? { ...now, ...restored } : null;
  });
}

const clear = (): void => changeUndoably({ rounds: [], isEnded: false }, t.cleared);

const nameOf = (seat: Seat): string =>
  distinctNames(tally.value.names.map((name, seat) => cleanName(name) || t.player({ n: seat + 1 })))[seat]!;

function RoundDialog({ round, onClose }: { round: number; onClose(): void }): JSX.Element {
  const { names, rounds } = tally.value;
  const before = rounds[round];
  const [finishers, setFinishers] = useState(before?.finishers ?? []);
  const scored: TallyRound = { finishers, variant: (before ?? tally.value).variant };
  function save(): void {
    const next = { rounds: rounds.toSpliced(round, 1, scored) };
    if (!before || before.finishers.join() === finishers.join()) change(next);
    else
      changeUndoably(next, t.corrected({ n: round + 1 }), (now) => ({
        rounds: now.rounds.toSpliced(round, 1, before),
      }));
    onClose();
  }
  function remove(): void {
    changeUndoably(
      { rounds: rounds.toSpliced(round, 1), isEnded: false },
      t.removed({ n: round + 1 }),
      (now) => ({ rounds: now.rounds.toSpliced(round, 0, before!) }),
    );
    onClose();
  }
  const toggle = (seat: Seat): void =>
    setFinishers(
      finishers.includes(seat) ? finishers.filter((other) => other !== seat) : [...finishers, seat],
    );
  return (
    <Dialog title={t.round({ n: round + 1 })} onClose={onClose}>
      <p>{t.who}</p>
      {names.map((_, seat) => (
        <Button class={css.finisher} aria-pressed={finishers.includes(seat)} onClick={() => toggle(seat)}>
          <Rank value={finishers.indexOf(seat) + 1 || null} isWinner={finishers.includes(seat)} />
          <bdi>{nameOf(seat)}</bdi>
          <b>+{cardsWon(tally.value, scored)[seat]}</b>
        </Button>
      ))}
      <Button kind="primary" onClick={save}>
        {finishers.length > 0 ? t.save : t.nobody}
      </Button>
      {before && (
        <Button kind="quiet" icon="trash" onClick={remove}>
          {t.remove}
        </Button>
      )}
    </Dialog>
  );
}

function Setup(): JSX.Element {
  const { names, variant, fewerColours, rounds } = tally.value;
  function resize(length: number): void {
    const lost = cleanName(names[length] ?? '');
    const next = Array.from({ length }, (_, seat) => names[seat] ?? '');
    if (!lost) return change({ names: next });
    changeUndoably({ names: next }, t.dropped({ name: named(lost) }), (now) =>
      now.rounds.length > 0 ? null : { names: [...now.names, lost] },
    );
  }
  return (
    <FoldedOptions summary={t.summary}>
      <fieldset disabled={rounds.length > 0}>
        <Stepper
          label={t.players}
          note={rounds.length > 0 ? t.locked : undefined}
          value={names.length}
          min={2}
          max={MAX_SEATS}
          onChange={resize}
        />
      </fieldset>
      {names.map((name, seat) => (
        <TextField
          label={t.player({ n: seat + 1 })}
          hidesLabel
          placeholder={t.player({ n: seat + 1 })}
          value={name}
          maxLength={MAX_NAME_LENGTH}
          onChange={(name) => change({ names: names.with(seat, name) })}
        />
      ))}
      <VariantChoice value={variant} onChange={(variant) => change({ variant })} />
      {rounds.length > 0 && <small>{t.fromNow}</small>}
      {names.length < MAX_SEATS && (
        <FewerColours value={fewerColours} onChange={(fewerColours) => change({ fewerColours })} />
      )}
      {rounds.length > 0 && (
        <Button icon="trash" onClick={clear}>
          {t.reset}
        </Button>
      )}
    </FoldedOptions>
  );
}

function Ending(): JSX.Element {
  const winners = standingOf(totalsOf(tally.value), true).winners.map((seat) => named(nameOf(seat)));
  return (
    <div class="stack centred" role="status">
      <Trophy icon="trophy">
        {winners.length > 1 ? results.share({ names: list(winners) }) : results.wins({ name: winners[0]! })}
      </Trophy>
      <Button kind="primary" onClick={clear}>
        {results.again}
      </Button>
      {!isOver({ ...tally.value, isEnded: false }) && (
        <Button kind="quiet" onClick={() => change({ isEnded: false })}>
          {t.playOn}
        </Button>
      )}
    </div>
  );
}

export function TallySheet(): JSX.Element {
  const { names, rounds } = tally.value;
  const [edited, setEdited] = useState<number | null>(null);
  return (
    <section class="paper stack">
      <h2>{t.title}</h2>
      <NumberTable class={css.tally}>
        <thead>
          <tr>
            <th>{t.roundHead}</th>
            {names.map((_, seat) => (
              <th>
                <bdi>{nameOf(seat)}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rounds.map((scored, round) => (
            <tr>
              <th scope="row">
                <Button
                  kind="quiet"
                  icon="pencil"
                  label={t.correct({ n: round + 1 })}
                  onClick={() => setEdited(round)}
                >
                  {round + 1}
                </Button>
              </th>
              {cardsWon(tally.value, scored).map((cards) => (
                <td>{cards}</td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t.total}</th>
            {totalsOf(tally.value).map((cards) => (
              <td>{cards}</td>
            ))}
          </tr>
        </tfoot>
      </NumberTable>
      {isOver(tally.value) ? (
        <Ending />
      ) : (
        <>
          <Button kind="primary" icon="plus" onClick={() => setEdited(rounds.length)}>
            {t.add}
          </Button>
          {mayBeOver(tally.value) && <Button onClick={() => change({ isEnded: true })}>{t.end}</Button>}
        </>
      )}
      <Setup />
      {edited !== null && <RoundDialog round={edited} onClose={() => setEdited(null)} />}
    </section>
  );
}
