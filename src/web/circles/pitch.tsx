import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { texts } from '../language/texts.ts';
import { Icon } from '../ui/icon.tsx';
import { Ring } from './ring.tsx';
import css from './pitch.module.css';

const t = texts('circles', 'pitch');

const POINTS = ['calendar', 'trophy', 'play'] as const;

interface Props extends Pick<ComponentProps<typeof Ring>, 'members'> {
  readonly title: string;
  readonly note?: string;
  /** The way in. */
  readonly children: ComponentChildren;
}

/** What a circle is, for someone who may make or join one. */
export function Pitch({ title, note, members, children }: Props): JSX.Element {
  return (
    <section class={`paper columns ${css.pitch}`}>
      <div class="stack">
        <header>
          <Ring members={members} isLarge />
          <div>
            <h2>{title}</h2>
            {note && <small>{note}</small>}
          </div>
        </header>
        <ul class="plain stack">
          {POINTS.map((point) => (
            <li>
              <Icon name={point} />
              {t[point]}
            </li>
          ))}
        </ul>
      </div>
      <div class="stack">{children}</div>
    </section>
  );
}
