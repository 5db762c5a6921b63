import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PlayerView } from '../../../tournament/view.ts';
import { named } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { Rank } from '../../tables/shared/rank.tsx';
import { SeatFace } from '../../tables/shared/seat-face.tsx';
import { Button } from '../../ui/button.tsx';
import { TextField, Toggle } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { wordPoints } from '../shared/phrases.ts';
import { lastRoundOver } from '../shared/rounds.ts';
import { send } from '../shared/send.ts';
import type { DeskProps } from './task.ts';
import css from './player-list.module.css';

const t = texts('night', 'desk');

/** A longer list is cut here, and can be searched. */
const FIRST_SHOWN = 12;

/** "zoe" finds Zoé. */
const folded = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();

function PlayerRow({ night, onTask, player }: DeskProps & { player: PlayerView }): JSX.Element {
  const { key, name, rank, points, handicap, left } = player;
  const isRanked = lastRoundOver(night.view) !== undefined;
  const notes = [
    isRanked && wordPoints(points),
    key === night.place.key && t.you,
    handicap && t.helped({ handicap }),
  ];
  return (
    <li>
      <button type="button" class={css.player} onClick={() => onTask({ type: 'player', key })}>
        {isRanked && <Rank value={rank} isWinner={rank === 1} />}
        <SeatFace seat={player} />
        <span class={css.name}>
          <bdi>{name}</bdi> <small>{notes.filter(Boolean).join(' · ')}</small>
        </span>
        {(left || night.activity.offline.includes(key)) && (
          <span class="badge">{left ? t.left : t.offline}</span>
        )}
        <Icon name="pencil" />
      </button>
    </li>
  );
}

export function PlayerList(props: DeskProps): JSX.Element {
  const { night } = props;
  const { view, place, activity } = night;
  const [sought, setSought] = useState('');
  const [isOfflineOnly, setOfflineOnly] = useState(false);
  const [showsAll, setShowsAll] = useState(false);
  const isOffline = ({ key, left }: PlayerView): boolean => !left && activity.offline.includes(key);
  const isSought = ({ name }: { name: string }): boolean => folded(name).includes(folded(sought));
  // Before any round, the latest to arrive are the ones whose names have yet to be seen.
  const all = view.phase === 'lobby' ? view.standings.toReversed() : view.standings;
  const found = all.filter((player) => isSought(player) && (!isOfflineOnly || isOffline(player)));
  const shown = showsAll ? found : found.slice(0, FIRST_SHOWN);
  return (
    <section class="paper stack">
      <h2>{t.players({ count: all.length })}</h2>
      {(all.length > FIRST_SHOWN || sought !== '' || isOfflineOnly) && (
        <>
          <TextField label={t.search} placeholder={t.search} hidesLabel value={sought} onChange={setSought} />
          <Toggle
            label={t.offlineOnly({ count: all.filter(isOffline).length })}
            value={isOfflineOnly}
            onChange={setOfflineOnly}
          />
        </>
      )}
      {found.length === 0 ? (
        <small>{all.length === 0 ? t.nobodyYet : t.nobodyFound}</small>
      ) : (
        <ul class={`plain ${css.players}`}>
          {shown.map((player) => (
            <PlayerRow key={player.key} {...props} player={player} />
          ))}
        </ul>
      )}
      {shown.length < found.length && (
        <Button kind="quiet" icon="down" onClick={() => setShowsAll(true)}>
          {t.showAll}
        </Button>
      )}
      {place.organiser!.removed.filter(isSought).map(({ key, name }) => (
        <div key={key} class="row spread">
          <small class={css.name}>{t.removed({ name: named(name) })}</small>
          <Button label={t.readmitName({ name })} onClick={() => send(night, { type: 'readmit', key })}>
            {t.readmit}
          </Button>
        </div>
      ))}
    </section>
  );
}
