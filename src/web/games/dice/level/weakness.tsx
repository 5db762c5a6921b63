import type { JSX } from 'preact';
import { MISTAKE_KINDS } from '../../../../games/dice/mistake.ts';
import { CHOICES, habitsOf } from '../../../../progress/level/dice.ts';
import { href } from '../../../browser/route.ts';
import { number } from '../../../language/formats.ts';
import { texts } from '../../../language/texts.ts';
import { factsOf } from '../../../storage/facts.ts';
import { Button } from '../../../ui/button.tsx';

const t = texts('level', 'dice');
const names = texts('level', 'mistakes');
const tips = texts('level', 'tips');

export function Weakness(): JSX.Element | null {
  const [habit] = habitsOf(factsOf(CHOICES)?.values() ?? [], MISTAKE_KINDS);
  if (!habit) return null;
  return (
    <section class="paper stack">
      <h2>{t.commonest}</h2>
      <p>
        <b>{names[habit.kind]}</b>
        <small>{t.habit({ count: habit.count, points: number(habit.points, 1) })}</small>
      </p>
      <p>{tips[habit.kind]}</p>
      <Button kind="primary" icon="target" href={href('dice', 'trainer', habit.kind)}>
        {t.practise}
      </Button>
    </section>
  );
}
