import type { ComponentChildren, JSX } from 'preact';
import type { RoundView } from '../../../tournament/view.ts';
import { boxOf, titleOf } from '../../games/list.ts';
import { texts } from '../../language/texts.ts';
import { Icon } from '../../ui/icon.tsx';
import { wordFormat, type RoundPlan } from '../shared/phrases.ts';
import { useRoundOptions } from '../shared/round-ui.ts';
import css from './round-rows.module.css';

const t = texts('night', 'programme');

interface Props {
  readonly round: RoundPlan & Partial<Pick<RoundView, 'phase'>>;
  /** Its buttons. */
  readonly children?: ComponentChildren;
}

function RoundRow({ round, children }: Props): JSX.Element {
  const { Cover } = boxOf(round.game)!;
  const { phase = 'waiting' } = round;
  return (
    <li class={css.round} data-phase={phase}>
      <Cover class={css.cover} />
      <span>
        <strong>{titleOf(round.game)}</strong>
        <small>{[wordFormat(round), useRoundOptions(round)].filter(Boolean).join(' · ')}</small>
      </span>
      {phase === 'over' && (
        <b title={t.over}>
          <Icon name="check" />
          <span class="unseen">{t.over}</span>
        </b>
      )}
      {(phase === 'playing' || phase === 'ending') && <b class="badge">{t.now}</b>}
      {children}
    </li>
  );
}

/** Rounds in order, each with its box. */
export function RoundRows<Round extends Props['round']>(props: {
  rounds: readonly Round[];
  buttons?: (round: Round, n: number) => ComponentChildren;
}): JSX.Element {
  return (
    <ol class={`plain ${css.rounds}`}>
      {props.rounds.map((round, index) => (
        <RoundRow round={round}>{props.buttons?.(round, index + 1)}</RoundRow>
      ))}
    </ol>
  );
}
