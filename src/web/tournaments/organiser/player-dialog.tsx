import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cleanName, isName, MAX_NAME_LENGTH } from '../../../table/name.ts';
import { HANDICAPS } from '../../../table/round-rules.ts';
import type { PlayerView } from '../../../tournament/view.ts';
import { toast } from '../../browser/toast.ts';
import { named } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Choice, TextField } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Question } from '../../ui/question.tsx';
import { wordRound } from '../shared/phrases.ts';
import { useRoundUis } from '../shared/round-ui.ts';
import { isSeatedIn } from '../shared/rounds.ts';
import { roundInPlay } from '../../../tournament/state.ts';
import { send } from '../shared/send.ts';
import type { Night } from '../shared/use-tournament.ts';
import css from './player-dialog.module.css';

const t = texts('night', 'player');

interface Props {
  readonly night: Night;
  readonly player: PlayerView;
  onClose(): void;
}

function Rename({ night, player }: Props): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  const name = cleanName(typed ?? player.name);
  const isNew = isName(name) && name !== player.name;
  async function rename(event: Event): Promise<void> {
    event.preventDefault();
    if (isNew && (await send(night, { type: 'rename', key: player.key, name }))) setTyped(null);
  }
  return (
    <form class={css.rename} onSubmit={rename}>
      <TextField
        label={t.name}
        value={typed ?? player.name}
        maxLength={MAX_NAME_LENGTH}
        onChange={setTyped}
      />
      <Button submits disabled={!isNew}>
        {t.rename}
      </Button>
    </form>
  );
}

/** It says what the help is in each kind of round that is still to come. */
function HandicapChoice({ night, player: { key, handicap = 0 } }: Props): JSX.Element {
  const uiOf = useRoundUis();
  const toCome = night.view.rounds.filter(({ phase }) => phase === 'waiting');
  const kinds = new Map(toCome.map((round) => [wordRound(round), round]));
  return (
    <>
      <Choice
        label={t.handicap}
        note={t.handicapNote}
        value={handicap}
        options={HANDICAPS.map((value) => ({ value, label: t[value] }))}
        onChange={(handicap) => send(night, { type: 'handicap', key, handicap })}
      />
      {uiOf && handicap > 0 && kinds.size > 0 && (
        <ul class={`plain ${css.effects}`}>
          {[...kinds].map(([name, round]) => (
            <li>
              <b>{name}</b> <small>{uiOf(round).wordHandicap(handicap)}</small>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

function HandOver({ night, player, onClose }: Props): JSX.Element | null {
  const { standings, rounds } = night.view;
  const [chosen, setChosen] = useState<number | null>(null);
  const seated = new Set(rounds.flatMap(({ seats }) => seats.flat()));
  if (!seated.has(player.key)) return null;
  const newcomers = standings.filter(({ key }) => !seated.has(key));
  const newcomer = newcomers.find(({ key }) => key === chosen);
  const name = named(player.name);
  async function handOver(): Promise<void> {
    if (!(await send(night, { type: 'hand-over', key: player.key, newcomer: newcomer!.key }))) return;
    toast(t.handedOver({ name }));
    onClose();
  }
  return (
    <details>
      <summary>
        <Icon name="devices" />
        {t.otherPhone}
      </summary>
      <div class="stack">
        <p>{t.otherPhoneHow({ name })}</p>
        {newcomers.length === 0 ? (
          <small>{t.noNewcomer}</small>
        ) : (
          <>
            <label class="field">
              {t.newcomer}
              <select
                value={newcomer?.key ?? ''}
                onChange={(event) => setChosen(Number(event.currentTarget.value))}
              >
                <option value="" />
                {newcomers.map((one) => (
                  <option key={one.key} value={one.key}>
                    {one.name}
                  </option>
                ))}
              </select>
            </label>
            <Button disabled={!newcomer} onClick={handOver}>
              {t.handOver}
            </Button>
          </>
        )}
      </div>
    </details>
  );
}

/** Between rounds, readmitting undoes it. During one, it also ends the player's game, so it asks first. */
function Remove({ night, player: { key, name }, onClose }: Props): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const round = roundInPlay(night.view);
  function remove(): void {
    onClose();
    void send(night, { type: 'remove', key });
  }
  return (
    <>
      <Button
        kind="quiet"
        icon="trash"
        onClick={() => (round && isSeatedIn(round, key) ? setAsking(true) : remove())}
      >
        {t.remove}
      </Button>
      {isAsking && (
        <Question
          title={t.removeQuestion({ name: named(name) })}
          no={t.keep}
          yes={t.remove}
          icon="trash"
          onYes={remove}
          onClose={() => setAsking(false)}
        >
          <p>{t.removeWarning}</p>
        </Question>
      )}
    </>
  );
}

export function PlayerDialog(props: Props): JSX.Element {
  return (
    <Dialog title={named(props.player.name)} onClose={props.onClose}>
      <Rename {...props} />
      <HandicapChoice {...props} />
      <HandOver {...props} />
      {props.player.key !== props.night.place.key && <Remove {...props} />}
    </Dialog>
  );
}
