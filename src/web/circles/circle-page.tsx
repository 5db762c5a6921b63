import type { JSX } from 'preact';
import type { Circle } from '../../protocol/circle.ts';
import { href } from '../browser/route.ts';
import { today } from '../browser/today.ts';
import { named } from '../language/formats.ts';
import { texts } from '../language/texts.ts';
import { LockedSync } from '../player/pages/locked-sync.tsx';
import { GameRow } from '../tables/history/game-row.tsx';
import { useOnlineGames } from '../tables/history/online-games.ts';
import { SeatFace } from '../tables/shared/seat-face.tsx';
import { Icon } from '../ui/icon.tsx';
import { Loading } from '../ui/loading.tsx';
import { Screen } from '../ui/screen.tsx';
import { Nights } from './nights.tsx';
import { PlayTogether } from './play-together.tsx';
import { Scores } from './scores.tsx';
import { ShareLink } from './share-link.tsx';
import { Today } from './today.tsx';
import { useWeek } from './use-week.ts';
import { WeekTable } from './week-table.tsx';
import css from './circle-page.module.css';

const t = texts('circles', 'members');
const list = texts('circles', 'list');

const FACES_SHOWN = 5;

export function CirclePage({ circle }: { circle: Circle }): JSX.Element {
  const { id, name, members } = circle;
  const thisWeek = useWeek(circle, today());
  const invitations = useOnlineGames(0)?.filter((game) => game.circle?.id === id) ?? [];
  const isAlone = members.length === 1;
  // Today's results lie above the buttons that invite, which must not move under a finger.
  if (thisWeek[0] === undefined) return <Loading />;
  return (
    <Screen title={named(name)} back={href('circles')} isWide>
      <a class={`paper ${css.members}`} href={href('circles', id, 'members')}>
        <span class={css.faces}>
          {members.slice(0, FACES_SHOWN).map((member) => (
            <SeatFace seat={member} />
          ))}
        </span>
        <span>
          <strong>{list.size({ count: members.length })}</strong>
          <small>{t.blurb}</small>
        </span>
        <Icon name="next" />
      </a>
      {invitations.length > 0 && (
        <ul class="plain stack">
          {invitations.map((game) => (
            <GameRow key={game.code} game={game} />
          ))}
        </ul>
      )}
      <div class="columns">
        <div class="stack">
          {isAlone && <ShareLink circle={circle} />}
          <Today circle={circle} week={thisWeek[0]} />
          {!isAlone && <PlayTogether circle={circle} />}
        </div>
        <div class="stack">
          <LockedSync />
          <WeekTable circle={circle} thisWeek={thisWeek} />
          {!isAlone && <Scores circle={circle} />}
          <Nights nights={circle.nights} />
        </div>
      </div>
    </Screen>
  );
}
