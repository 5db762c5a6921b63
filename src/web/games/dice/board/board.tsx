import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { COLUMNS, ROWS, scoreGrid, type Cells } from '../../../../games/dice/by-hand.ts';
import { DICE } from '../../../../games/dice/face.ts';
import type { DiceTypes } from '../../../../games/dice/game.ts';
import type { DiceMove } from '../../../../games/dice/move.ts';
import { totalsOf } from '../../../../games/dice/rules.ts';
import type { Score } from '../../../../games/dice/score.ts';
import type { Receipt } from '../../../../table/action.ts';
import { between } from '../../../../validation/schemas.ts';
import type { BoardProps } from '../../../tables/shared/game-ui.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { useDraft } from '../../../storage/draft.ts';
import { announce } from '../../../browser/toast.ts';
import { SeatName } from '../../../tables/shared/seat-name.tsx';
import { texts } from '../../../language/texts.ts';
import { wordPoints } from '../phrases/score.ts';
import { Sheet } from '../sheet/sheet.tsx';
import { scoreKept } from '../tray/kept-score.ts';
import { Surface } from '../tray/surface.tsx';
import { BoardLayout } from './board-layout.tsx';
import { captionOf, wordTurn } from './caption-text.ts';
import { Caption } from './caption.tsx';
import { HintDialog } from './hint-dialog.tsx';
import { useHintWarmUp } from './hint-warm-up.ts';
import { Laying } from './laying.tsx';
import { MissedDialog } from './missed.tsx';
import { MoveButtons } from './move-buttons.tsx';
import { useNarration } from './narration.ts';
import { OpeningRoll } from './opening-roll.tsx';
import { Players } from './players.tsx';
import { seatingOf } from './seating.ts';
import { firstKept, rollKey, rollShown } from './shown-roll.ts';
import css from './board.module.css';

const t = texts('dice', 'board');
const sheetTexts = texts('dice', 'sheet');

const keptSchema: v.GenericSchema<readonly number[]> = v.array(between(0, DICE - 1));
const cellsSchema: v.GenericSchema<Cells> = v.pipe(
  v.array(v.nullable(between(0, COLUMNS * ROWS - 1))),
  v.length(DICE),
);

export function Board({
  view,
  play,
  mine,
  display,
  controls,
  move,
  hurry,
}: BoardProps<DiceTypes>): JSX.Element {
  const { turn, last, options } = play;
  const seating = seatingOf(view.seats, mine);
  const current = 'seat' in turn ? turn : null;
  const own = current && mine.includes(current.seat) ? current : null;
  const [shown, roll] = [rollShown(play), rollKey(play)];
  const faces = shown?.faces ?? [];
  const moment = `${view.code} ${roll} ${last ? 'ended' : own ? 'own' : 'watched'}`;
  const [kept, setKept] = useDraft('dice.kept', moment, keptSchema, () => firstKept(play));
  const [cells, setCells] = useDraft('dice.cells', moment, cellsSchema, () => faces.map(() => null));
  const [askedAt, setAskedAt] = useState<string | null>(null);
  const [isSheetOpen, setSheetOpen] = useState(false);
  useNarration(play, seating, display !== 'replay');
  useHintWarmUp(options, own);

  const isLaying = own?.phase === 'laying';
  const counted = (dice: readonly number[]): Score | null =>
    options.byHand ? null : scoreKept(faces, dice, options);
  const onTray = isLaying ? scoreGrid(faces, cells, options) : (last?.score ?? counted(kept));
  const [headline, detail] = captionOf(play, seating, onTray);

  const send = (chosen: DiceMove): Promise<Receipt> => move(own!.seat, chosen);
  function sayIfChanged(next: Score | null): void {
    if (next && next.points !== onTray?.points) announce(wordPoints(next.points));
  }
  function keep(dice: readonly number[]): void {
    sayIfChanged(counted(dice));
    setKept(dice);
  }
  function lay(next: Cells): void {
    sayIfChanged(scoreGrid(faces, next, options));
    setCells(next);
  }

  const sheet = (
    <Sheet
      names={view.seats.map(({ name }) => name)}
      heads={view.seats.map((seat) => (
        <SeatName seat={seat} />
      ))}
      columns={play.sheet}
      rounds={options.rounds}
      current={current}
    />
  );
  const header = (
    <>
      {controls}
      <p class={css.status}>
        <strong>
          {turn.phase === 'over'
            ? t.over
            : t.round({ round: (current?.round ?? 0) + 1, rounds: options.rounds })}
        </strong>
        {current && <small>{wordTurn(seating, current.seat)}</small>}
      </p>
    </>
  );
  const dice =
    turn.phase === 'opening' ? (
      <OpeningRoll opening={turn} seats={view.seats} />
    ) : isLaying ? (
      <Laying faces={faces} cells={cells} melds={onTray!.melds} onChange={lay} />
    ) : (
      <Surface
        faces={faces}
        kept={kept}
        melds={onTray?.melds ?? []}
        roll={{ name: roll, held: shown?.kept ?? [] }}
        onKeep={own && own.rolls > 0 ? keep : undefined}
      />
    );
  const buttons = mine.length > 0 && (
    <MoveButtons
      play={play}
      seating={seating}
      kept={kept}
      onTray={onTray}
      send={send}
      hurry={hurry}
      onHint={() => setAskedAt(moment)}
    />
  );
  return (
    <BoardLayout
      header={header}
      scores={{
        sheet,
        players: <Players seats={view.seats} totals={totalsOf(play)} current={current?.seat} />,
        sheetButton: <Button icon="pad" label={sheetTexts.title} onClick={() => setSheetOpen(true)} />,
      }}
      dice={dice}
      caption={
        <Caption headline={headline} isBonus={Boolean(onTray?.bonus)}>
          <span>{detail}</span>
        </Caption>
      }
      buttons={buttons}
    >
      {askedAt === moment && own?.phase === 'rolling' && (
        <HintDialog
          turn={own}
          options={options}
          kept={kept}
          onUse={() => send({ type: 'hint' })}
          onKeep={keep}
          onClose={() => setAskedAt(null)}
        />
      )}
      {isSheetOpen && (
        <Dialog title={sheetTexts.title} onClose={() => setSheetOpen(false)}>
          {sheet}
        </Dialog>
      )}
      <MissedDialog play={play} mine={mine} />
    </BoardLayout>
  );
}
