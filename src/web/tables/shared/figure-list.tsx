import type { JSX } from 'preact';

export type Figure = readonly [label: string, value: string];

/** Labelled values. Its `class` gives it its whole look. */
export function FigureList(props: { class?: string; figures: readonly Figure[] }): JSX.Element {
  return (
    <dl class={props.class}>
      {props.figures.map(([label, value]) => (
        <div>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
