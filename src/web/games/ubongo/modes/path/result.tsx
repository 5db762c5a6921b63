import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { starsFor, type Effort, type Level } from '../../../../../games/ubongo/path/level.ts';
import { LEVEL_COUNT } from '../../../../../progress/path.ts';
import { prizeOf, type Prize } from '../../../../../progress/prizes.ts';
import { href } from '../../../../browser/route.ts';
import { cue } from '../../../../browser/sound.ts';
import { announce } from '../../../../browser/toast.ts';
import { texts } from '../../../../language/texts.ts';
import { PrizeArt, wear, wordPrize } from '../../../../player/prizes.tsx';
import { Button } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { Icon } from '../../../../ui/icon.tsx';
import { Star } from '../../../../ui/star.tsx';
import { botOf } from './lands.ts';
import css from './result.module.css';

const t = texts('ubongo-path', 'level');
const map = texts('ubongo-path', 'map');
const prizes = texts('ubongo-path', 'prize');

/** The stars are seen first. */
const BEFORE_PRIZE = 1400;

const GOAL_ICONS = { tries: 'target', sand: 'sand', bot: 'bot' } as const;

function wordGoal({ goal, chapter }: Level): string {
  if (goal.kind === 'tries') return t.tries(goal);
  return goal.kind === 'sand' ? t.sand : t.bot(botOf(chapter));
}

function PrizeDialog({ prize, onClose }: { prize: Prize; onClose(): void }): JSX.Element {
  useEffect(() => cue('win'), []);
  function accept(): void {
    wear(prize);
    onClose();
  }
  return (
    <Dialog title={prizes[prize.kind]} onClose={onClose}>
      <div class={css.prize}>
        <PrizeArt prize={prize} />
        <b>{wordPrize(prize)}</b>
      </div>
      <Button kind="primary" icon="check" autofocus onClick={accept}>
        {prizes.use}
      </Button>
      <Button onClick={onClose}>{prizes.later}</Button>
    </Dialog>
  );
}

interface Props {
  readonly level: Level;
  readonly attempt: Effort;
  /** This level was the last that its chapter lacked. */
  readonly winsPrize: boolean;
  onRestart(): void;
}

/** The stars of a covered card, each with what it is for, and the way on. */
export function Result({ level, attempt, winsPrize, onRestart }: Props): JSX.Element {
  const { number, chapter, goal } = level;
  const stars = starsFor(level, attempt);
  const reasons = [
    ['check', t.covered],
    ['hint', t.unaided],
    [GOAL_ICONS[goal.kind], wordGoal(level)],
  ] as const;
  useEffect(() => announce(map.level({ n: number, stars: stars.filter(Boolean).length })), []);
  const [prize, setPrize] = useState<'unseen' | 'open' | 'seen'>('unseen');
  const isPrizeDue = winsPrize && prize === 'unseen';
  useEffect(() => {
    const timer = isPrizeDue ? setTimeout(() => setPrize('open'), BEFORE_PRIZE) : undefined;
    return () => clearTimeout(timer);
  }, [isPrizeDue]);
  // Whoever hurries on would miss it.
  function showPrizeFirst(event: MouseEvent): void {
    if (!isPrizeDue) return;
    event.preventDefault();
    setPrize('open');
  }
  const isLast = number === LEVEL_COUNT;
  return (
    <>
      <ul class={`plain ${css.stars}`}>
        {reasons.map(([icon, words], i) => (
          <li style={{ '--order': i }}>
            <Star isWon={stars[i]} label={stars[i] ? t.won : t.toWin} />
            <span>
              <Icon name={icon} /> {words}
            </span>
          </li>
        ))}
      </ul>
      <div class="row centred">
        <Button icon="turn" label={t.again} onClick={onRestart} />
        <Button
          kind="primary"
          icon={isLast ? 'flag' : 'play'}
          autofocus
          onClick={showPrizeFirst}
          href={isLast ? href('ubongo', 'path') : href('ubongo', 'path', String(number + 1))}
        >
          {isLast ? t.map : t.next}
        </Button>
      </div>
      {prize === 'open' && <PrizeDialog prize={prizeOf(chapter)} onClose={() => setPrize('seen')} />}
    </>
  );
}
