// The sand timer for a real table rings on any screen, and after a reload. So this is in the first download, and
// imports nothing of the game.
import { computed, effect, signal } from '@preact/signals';
import * as v from 'valibot';
import { cue } from '../../../../browser/sound.ts';
import { toast } from '../../../../browser/toast.ts';
import { texts } from '../../../../language/texts.ts';
import { preferences } from '../../../../storage/preferences.ts';
import { stored } from '../../../../storage/stored.ts';

const t = texts('app', 'alarm');

/** A hidden tab's timers may be a minute late. After longer than that, nobody is waiting any more. */
const MOST_LATE = 65_000;

/** It keeps its end, not its count, so it is right after a reload or a locked screen. */
export const timer = stored(
  'ubongo.timer',
  v.object({ seconds: v.pipe(v.number(), v.minValue(1)), endsAt: v.nullable(v.number()) }),
  { seconds: 30, endsAt: null },
);

const isUntouched = signal(true);
const isSet = signal(false);

/** Browsers keep a page that has just loaded silent until it is touched. */
export const alarmNeedsTap = computed(() => isSet.value && isUntouched.value && preferences.value.sound);

export function watchAlarm(): void {
  for (const type of ['pointerup', 'keydown'])
    addEventListener(type, () => (isUntouched.value = false), true);
  effect(() => {
    const left = (timer.value.endsAt ?? 0) - Date.now();
    isSet.value = left > 0;
    const alarm = left > 0 ? setTimeout(ring, left) : undefined;
    return () => clearTimeout(alarm);
  });
}

function ring(): void {
  isSet.value = false;
  if (Date.now() - timer.value.endsAt! > MOST_LATE) return;
  cue('alarm');
  toast(() => t.up);
}
