import type { JSX } from 'preact';
import { SOLVES } from '../../../progress/bests.ts';
import { isWin, RESULTS } from '../../../progress/result.ts';
import { HAS_SERVER, href } from '../../browser/route.ts';
import { number } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { factsOf } from '../../storage/facts.ts';
import { Notifications } from '../../tables/online/notifications.tsx';
import { Screen } from '../../ui/screen.tsx';
import { Tile } from '../../ui/tile.tsx';
import { Collection } from '../prizes.tsx';
import { changeProfile, profileOf } from '../profile.ts';
import { ProfileFields } from './profile-fields.tsx';
import css from './profile-page.module.css';

const t = texts('player', 'profile');

function Counts(): JSX.Element {
  const [results, solves] = [factsOf(RESULTS), factsOf(SOLVES)];
  const counts = [
    ['games', results?.size],
    ['wins', results && [...results.values()].filter(isWin).length],
    ['cards', solves?.size],
  ] as const;
  return (
    <ul class={`paper plain ${css.counts}`}>
      {counts.map(([what, count]) => (
        <li>
          <b>{count === undefined ? '…' : number(count)}</b> <small>{t[what]({ count: count ?? 0 })}</small>
        </li>
      ))}
    </ul>
  );
}

export function ProfilePage(): JSX.Element {
  return (
    <Screen title={t.title} isWide>
      <div class="columns">
        <section class="paper stack">
          <ProfileFields profile={profileOf()} onChange={changeProfile} />
          <Collection />
        </section>
        <div class="stack">
          <Counts />
          {HAS_SERVER && (
            <Tile href={href('me', 'devices')} icon="devices" title={t.devices} blurb={t.devicesBlurb} />
          )}
          <Tile href={href('me', 'data')} icon="shield" title={t.data} blurb={t.dataBlurb} />
          {HAS_SERVER && (
            <section class="paper">
              <Notifications />
            </section>
          )}
        </div>
      </div>
    </Screen>
  );
}
