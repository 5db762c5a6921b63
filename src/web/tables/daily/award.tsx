import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { celebrate } from '../../browser/motion.ts';
import { cue } from '../../browser/sound.ts';
import { announce } from '../../browser/toast.ts';
import { texts } from '../../language/texts.ts';
import { lookOf } from '../../player/profile.ts';
import { Face } from '../../player/face.tsx';
import { FigureList } from '../shared/figure-list.tsx';
import type { Feat } from './feat.ts';
import { Medal } from './medal.tsx';
import css from './award.module.css';

const medals = texts('daily', 'medals');

interface Props {
  readonly feat: Feat;
  readonly colour: string;
  /** The medal has just been earned. */
  readonly isNew: boolean;
  /** What the medal takes, or why there is none. */
  readonly children: ComponentChildren;
}

/** A day's medal, on its game's colour. */
export function Award({ feat: { medal, result, figures }, colour, isNew, children }: Props): JSX.Element {
  useEffect(() => {
    if (!isNew || !medal) return;
    announce(medals[medal]);
    cue('bonus');
    if (medal === 'gold') celebrate();
  }, [isNew, medal]);
  return (
    <div class={css.award} style={{ backgroundColor: colour }}>
      <div class={css.headline}>
        {medal ? <Medal class={css.medal} medal={medal} /> : <Face class={css.medal} look={lookOf()} />}
        <p>
          {medal && <span>{medals[medal]}</span>} <strong>{result}</strong>
        </p>
      </div>
      <FigureList class={css.figures} figures={figures} />
      <p class={css.note}>{children}</p>
    </div>
  );
}
