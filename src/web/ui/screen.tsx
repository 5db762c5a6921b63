import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button.tsx';
import { href } from '../browser/route.ts';
import { SettingsButton } from './settings.tsx';
import { holdUpdates } from '../browser/update.ts';
import { stayAwake } from '../browser/wake-lock.ts';
import { texts } from '../language/texts.ts';
import css from './screen.module.css';

const t = texts('app', 'controls');

/** Names the tab, and starts keyboards and screen readers at the heading of a new screen. */
export function useHeading(title: string | null): RefObject<HTMLHeadingElement> {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => void (document.title = title ? `${title} · Tablée` : 'Tablée'), [title]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    const first = heading.current?.closest('main')?.querySelector<HTMLElement>('[autofocus]');
    (first ?? heading.current)?.focus({ preventScroll: true });
  }, []);
  return heading;
}

export function BackButton({ to }: { to: string }): JSX.Element {
  return <Button icon="back" label={t.back} href={to} />;
}

/** The margins of a page that may scroll. Its first child is a `header`. */
export function ScreenFrame(props: { class?: string; children: ComponentChildren }): JSX.Element {
  return <main class={`stack ${css.screen} ${props.class ?? ''}`}>{props.children}</main>;
}

interface ScreenProps {
  readonly title: string;
  /** The address one level up: by default, the home page. */
  readonly back?: string;
  readonly isWide?: boolean;
  readonly children: ComponentChildren;
}

/** A page that may scroll, under a heading. */
export function Screen({ title, back = href(), isWide, children }: ScreenProps): JSX.Element {
  const heading = useHeading(title);
  return (
    <ScreenFrame class={isWide ? css.wide : ''}>
      <header>
        <BackButton to={back} />
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <SettingsButton />
      </header>
      {children}
    </ScreenFrame>
  );
}

interface StageProps {
  readonly title: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/**
 * A game in progress. It is exactly the size of the screen, and a size container for `cqw`, `cqh` and `@container`.
 * It keeps the screen awake, and holds back the offer of a new version.
 */
export function Stage({ title, class: name = '', children }: StageProps): JSX.Element {
  const heading = useHeading(title);
  useEffect(stayAwake, []);
  useEffect(holdUpdates, []);
  return (
    <main class={`${css.stage} ${name}`}>
      <h1 ref={heading} tabIndex={-1} class="unseen">
        {title}
      </h1>
      {children}
    </main>
  );
}
