import type { JSX } from 'preact';
import type { RoundView } from '../../../tournament/view.ts';
import { boxNamed, titleOf } from '../../games/list.ts';
import { texts } from '../../language/texts.ts';
import { Face } from '../../player/face.tsx';
import { Invitation } from '../../tables/online/invitation.tsx';
import { SeatFace } from '../../tables/shared/seat-face.tsx';
import { wordFormat } from '../shared/phrases.ts';
import type { Night } from '../shared/use-tournament.ts';
import { Frame } from './frame.tsx';
import { PagedGrid } from './paged-grid.tsx';
import css from './lobby.module.css';

const t = texts('night-results', 'wall');
const setup = texts('night', 'setup');
const desk = texts('night', 'desk');

/** Few guests leave more room for their names. */
const guestAmong = (count: number) => ({ width: count > 20 ? 5 : 6, height: 3.6, mostScale: 1.8 });
const ROUND = { width: 9.8, height: 2.4, mostScale: 1 };

function Planned({ round, n }: { round: RoundView; n: number }): JSX.Element {
  const { Cover } = boxNamed(round.game)!;
  return (
    <div class={css.round}>
      <Cover />
      <span>
        <b>
          {n}. {titleOf(round.game)}
        </b>
        <small>{wordFormat(round)}</small>
      </span>
    </div>
  );
}

/** The way in, who has come, and the programme. The latest to come is first, where they look for their face. */
export function Lobby({ night }: { night: Night }): JSX.Element {
  const { code, closed, standings, rounds, startAt } = night.view;
  const guests = standings.toReversed();
  const subtitle = closed ? t.closed : t.invite;
  const footer = (
    <p class={css.count}>
      <b>{t.arrived({ count: guests.length })}</b> {startAt !== null && t.startsAt({ count: startAt })}
    </p>
  );
  return (
    <Frame night={night} title={setup.title} subtitle={subtitle} footer={footer}>
      {!closed && (
        <div class={`paper ${css.invitation}`}>
          <Invitation route="n" code={code} words={desk} isTelevision />
        </div>
      )}
      <div class={css.room}>
        {guests.length === 0 && <Face class={css.nobody} />}
        <PagedGrid label={t.players} items={guests} cell={guestAmong(guests.length)} resetOn={guests[0]?.key}>
          {(guest) => (
            <div class={css.guest}>
              <SeatFace seat={guest} />
              <bdi>{guest.name}</bdi>
            </div>
          )}
        </PagedGrid>
        <div class={css.programme} data-rows={rounds.length > 3 && guests.length <= 15 ? 2 : 1}>
          <PagedGrid label={t.programme} items={rounds} cell={ROUND}>
            {(round) => <Planned round={round} n={rounds.indexOf(round) + 1} />}
          </PagedGrid>
        </div>
      </div>
    </Frame>
  );
}
