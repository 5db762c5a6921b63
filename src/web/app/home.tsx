import type { JSX } from 'preact';
import { BOXES, hasDaily, type Box } from '../games/list.ts';
import { JoinButton } from '../tables/online/join.tsx';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { Logo } from '../ui/logo.tsx';
import { HAS_SERVER, href } from '../browser/route.ts';
import { ScreenFrame, useHeading } from '../ui/screen.tsx';
import { LanguageButton, SettingsButton } from '../ui/settings.tsx';
import { named } from '../language/formats.ts';
import { ownName } from '../player/profile.ts';
import { Reminder } from '../player/reminder.tsx';
import { Switcher } from '../player/switcher.tsx';
import { texts } from '../language/texts.ts';
import { callOf, GameRow } from '../tables/history/game-row.tsx';
import { toCarryOn, useRecentGames } from '../tables/history/use-my-games.ts';
import { Shortcuts } from '../tables/setup/shortcuts.tsx';
import { useAttended } from '../tournaments/shared/attended.ts';
import css from './home.module.css';

const t = texts('app', 'home');
const rowTexts = texts('app', 'gameRow');

function GameBox({ box }: { box: Box }): JSX.Element {
  const { id, Cover, text, load } = box;
  return (
    <div class={`paper ${css.box}`} data-game={id}>
      <a class={css.lid} href={href(id)} onPointerEnter={() => void load().catch(() => undefined)}>
        <Cover class={css.cover} />
        <div>
          <h2>{text.name}</h2>
          <b>{text.gist}</b>
          <p>{text.tagline}</p>
          <small>
            <Icon name="people" /> {text.players}
          </small>
        </div>
      </a>
      {hasDaily(box) && <Shortcuts box={box} skipsMap />}
    </div>
  );
}

export function Home(): JSX.Element {
  const heading = useHeading(null);
  const name = ownName();
  const [night] = useAttended();
  const unfinished = toCarryOn(useRecentGames().games ?? []);
  return (
    <ScreenFrame class={css.home}>
      <header>
        <Logo />
        <div>
          <h1 ref={heading} tabIndex={-1}>
            Tablée
          </h1>
          <p>{name ? t.hello({ name: named(name) }) : t.tagline}</p>
        </div>
        <Switcher />
        <SettingsButton />
      </header>
      {HAS_SERVER && night !== null && (
        <Button kind="primary" icon="trophy" href={href('n', night)}>
          {t.backToNight}
        </Button>
      )}
      <nav class={css.boxes} aria-label={t.games}>
        {BOXES.map((box) => (
          <GameBox box={box} />
        ))}
      </nav>
      <div class={`row centred ${HAS_SERVER ? css.ways : ''}`}>
        {HAS_SERVER && (
          <>
            <JoinButton />
            <Button icon="trophy" href={href('n')}>
              {t.night}
            </Button>
            <Button icon="heart" href={href('circles')}>
              {t.circles}
            </Button>
          </>
        )}
        <Button icon="history" href={href('games')}>
          {t.myGames}
        </Button>
      </div>
      {/* What comes from storage or the server goes below the buttons, which must not move under a finger. */}
      {unfinished.length > 0 && (
        <section class="stack">
          <h2>{t.resume}</h2>
          <ul class={`plain tiles ${css.unfinished}`}>
            {unfinished
              .filter((game, index) => index < 2 || callOf(game) !== null)
              .map((game) => (
                <GameRow key={game.code} game={game}>
                  <Button kind="quiet" icon="menu" label={rowTexts.more} href={href('games', game.code)} />
                </GameRow>
              ))}
          </ul>
        </section>
      )}
      <Reminder />
      <footer class="row centred">
        <small>{t.unofficial}</small>
        <span class="row centred">
          <Button kind="quiet" href={href('about')}>
            {t.about}
          </Button>
          <LanguageButton />
        </span>
      </footer>
    </ScreenFrame>
  );
}
