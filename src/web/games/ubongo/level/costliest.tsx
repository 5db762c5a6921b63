import type { ComponentChildren, JSX } from 'preact';
import type { Cost } from '../../../../progress/level/ubongo.ts';
import { percent } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';
import { Button } from '../../../ui/button.tsx';
import { Illustration } from '../art/illustration.tsx';

const t = texts('level', 'ubongo');

interface Props {
  readonly words: Pick<typeof t, 'costliest' | 'failed' | 'slower'>;
  readonly name: string;
  readonly cost: Cost;
  /** The address at which to practise them. */
  readonly practice: string;
  /** Their pieces. */
  readonly children: ComponentChildren;
}

/** The kind of card or board that costs a player most. */
export function Costliest({ words, name, cost, practice, children }: Props): JSX.Element {
  return (
    <section class="paper stack">
      <h2>{words.costliest}</h2>
      <Illustration>{children}</Illustration>
      <p>
        <b>{name}</b>
        <small>
          {words.failed(cost)} {cost.slowness >= 1.01 && words.slower({ share: percent(cost.slowness - 1) })}
        </small>
      </p>
      <Button kind="primary" icon="target" href={practice}>
        {t.practise}
      </Button>
    </section>
  );
}
