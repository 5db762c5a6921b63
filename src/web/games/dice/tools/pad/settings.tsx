import type { JSX } from 'preact';
import { cleanName, distinctNames, MAX_NAME_LENGTH } from '../../../../../table/name.ts';
import { changeWithUndo } from '../../../../browser/undo.ts';
import { Button } from '../../../../ui/button.tsx';
import { TextField } from '../../../../ui/fields.tsx';
import { named } from '../../../../language/formats.ts';
import { texts } from '../../../../language/texts.ts';
import { RuleFields } from '../../options/rule-fields.tsx';
import { MAX_PLAYERS, roundsWritten, withNewPlayer, withoutPlayer, withPlayerBack, type Pad } from './pad.ts';
import { savedPad } from './store.ts';
import css from './settings.module.css';

const t = texts('dice-tools', 'padSettings');

export function namesOf({ players }: Pad): string[] {
  return distinctNames(players.map(({ name, number }) => cleanName(name) || t.player({ n: number })));
}

export function PadSettings(): JSX.Element {
  const pad = savedPad.value;
  const { players } = pad;
  const change = (changed: Pad): void => void (savedPad.value = changed);
  const remove = (seat: number): void =>
    changeWithUndo(
      savedPad,
      withoutPlayer(pad, seat),
      t.removed({ name: named(namesOf(pad)[seat]!) }),
      (now) => withPlayerBack(now, seat, players[seat]!),
    );
  return (
    <div class="stack">
      {players.map((player, seat) => (
        <div key={player.number} class={`row spread ${css.player}`}>
          <TextField
            label={t.nameOf({ n: player.number })}
            hidesLabel
            value={player.name}
            placeholder={t.player({ n: player.number })}
            maxLength={MAX_NAME_LENGTH}
            onChange={(name) => change({ ...pad, players: players.with(seat, { ...player, name }) })}
          />
          <Button
            icon="close"
            label={t.remove({ n: player.number })}
            disabled={players.length === 1 || player.notes.some(Boolean)}
            onClick={() => remove(seat)}
          />
        </div>
      ))}
      <small>{t.order}</small>
      <Button
        icon="plus"
        disabled={players.length === MAX_PLAYERS}
        onClick={() => change(withNewPlayer(pad))}
      >
        {t.add}
      </Button>
      <RuleFields value={pad} roundsPlayed={roundsWritten(pad)} onChange={change} />
      {roundsWritten(pad) > 0 && <small>{t.pastStays}</small>}
    </div>
  );
}
