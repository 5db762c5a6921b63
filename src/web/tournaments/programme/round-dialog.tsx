import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FORMATS } from '../../../table/round-rules.ts';
import { BOXES } from '../../games/list.ts';
import { texts } from '../../language/texts.ts';
import { FoldedOptions } from '../../tables/shared/folded-options.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Choice } from '../../ui/fields.tsx';
import { explainFormat, wordFormat, type RoundPlan } from '../shared/phrases.ts';
import { useRoundUi } from '../shared/round-ui.ts';
import { CoverChoice } from './cover-choice.tsx';
import { planOf } from './ready-programmes.ts';

const t = texts('night', 'programme');

interface Props {
  /** Without one, it adds a round. */
  readonly round?: RoundPlan;
  onDone(round: RoundPlan): unknown;
  onClose(): void;
}

export function RoundDialog({ round, onDone, onClose }: Props): JSX.Element {
  const [plan, setPlan] = useState(() => round ?? planOf(BOXES[0]!.id, 'tables'));
  const ui = useRoundUi(plan);
  return (
    <Dialog title={round ? t.change : t.add} onClose={onClose}>
      <CoverChoice<string>
        label={t.game}
        value={plan.game}
        options={BOXES.map(({ id, text }) => ({
          value: id,
          games: [id],
          text: <strong>{text.name}</strong>,
        }))}
        onChange={(game) => setPlan(planOf(game, plan.format))}
      />
      <Choice
        label={t.format}
        note={explainFormat(plan)}
        value={plan.format}
        options={FORMATS.map((format) => ({ value: format, label: wordFormat({ format }) }))}
        onChange={(format) => setPlan(planOf(plan.game, format))}
      />
      <FoldedOptions summary={ui?.describe(plan.options) ?? ''}>
        {ui && <ui.Options options={plan.options} onChange={(options) => setPlan({ ...plan, options })} />}
      </FoldedOptions>
      <Button kind="primary" onClick={() => (onClose(), onDone(plan))}>
        {round ? t.save : t.addThis}
      </Button>
    </Dialog>
  );
}
