import { preferences } from '../storage/preferences.ts';

/** Start and length in seconds, and pitch in hertz. A `knock` is wood on wood, and a `chime` a struck bar. */
type Note = readonly [voice: 'knock' | 'chime', start: number, pitch: number, length: number];

const tune = (gap: number, length: number, ...pitches: number[]): Note[] =>
  pitches.map((pitch, i) => ['chime', i * gap, pitch, length]);
const knocks = (gap: number, ...pitches: number[]): Note[] =>
  pitches.map((pitch, i) => ['knock', gap * i * (1 + i / 12), pitch, 0.06]);

const CUES = {
  pick: { notes: knocks(0, 900), buzz: [8] },
  turn: { notes: knocks(0.035, 1300, 1600), buzz: [] },
  flip: { notes: knocks(0.2, 330, 620), buzz: [6, 180, 10] },
  drop: { notes: knocks(0, 420), buzz: [12] },
  roll: { notes: knocks(0.045, 1100, 760, 1400, 900, 1250, 640, 1000, 800), buzz: [10, 40, 10, 40, 10] },
  wrong: { notes: tune(0.1, 0.18, 196, 165), buzz: [60] },
  tick: { notes: tune(0, 0.08, 880), buzz: [] },
  go: { notes: tune(0, 0.45, 1319), buzz: [30] },
  yourTurn: { notes: tune(0.12, 0.35, 587, 880), buzz: [25, 60, 25] },
  score: { notes: tune(0.08, 0.3, 659, 784), buzz: [] },
  bonus: { notes: tune(0.08, 0.45, 523, 659, 784, 1047, 1319), buzz: [30, 40, 30, 40, 80] },
  win: { notes: tune(0.13, 0.7, 523, 659, 784, 1047, 784, 1047, 1319), buzz: [60, 50, 60, 50, 160] },
  timeUp: { notes: tune(0.16, 0.5, 494, 392, 330), buzz: [150] },
  alarm: { notes: tune(0.17, 0.25, 988, 784, 988, 784, 988, 784, 988, 784), buzz: [300, 120, 300, 120, 500] },
} satisfies Record<string, { notes: Note[]; buzz: number[] }>;
type Cue = keyof typeof CUES;

/** In milliseconds, how long a sound may wait for the audio to wake before it is dropped. */
const LATEST = 500;
/** In milliseconds, a little longer than the alarm rings. */
const ALARM_TIME = 2500;

let audio: AudioContext | undefined;
let hasGesture = false;

function startAudio(): void {
  if (!preferences.value.sound || typeof AudioContext === 'undefined') return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') void audio.resume().catch(() => undefined);
}

// Browsers start sound only from a gesture, and Safari suspends it again after a call or a lock.
function unlock(): void {
  hasGesture = true;
  startAudio();
}
for (const type of ['pointerup', 'keydown']) addEventListener(type, unlock, true);

function strike(context: AudioContext, [voice, start, pitch, length]: Note): void {
  const at = context.currentTime + start;
  const tone = new OscillatorNode(context, {
    type: voice === 'knock' ? 'triangle' : 'sine',
    frequency: pitch,
  });
  const volume = new GainNode(context, { gain: 0 });
  if (voice === 'knock') {
    tone.frequency.setValueAtTime(pitch, at).exponentialRampToValueAtTime(pitch / 2.5, at + length);
  }
  volume.gain
    .setValueAtTime(0, at)
    .linearRampToValueAtTime(0.2, at + 0.004)
    .exponentialRampToValueAtTime(0.001, at + length);
  tone.connect(volume).connect(context.destination);
  tone.start(at);
  tone.stop(at + length);
}

/** The clock of suspended audio stands still, so notes that were queued on it would all sound at once, later. */
async function play(context: AudioContext, notes: readonly Note[]): Promise<void> {
  const askedAt = performance.now();
  if (context.state !== 'running') await context.resume();
  if (performance.now() - askedAt < LATEST) for (const note of notes) strike(context, note);
}

/** An iPhone's silent switch mutes a page, unless it plays as music does. That stops any other music, so it is brief. */
function overrideSilentSwitch(): void {
  const { audioSession } = navigator as { audioSession?: { type: 'auto' | 'playback' } };
  if (!audioSession) return;
  audioSession.type = 'playback';
  setTimeout(() => (audioSession.type = 'auto'), ALARM_TIME);
}

/** A sound and a vibration, as far as the player's settings allow. */
export function cue(name: Cue): void {
  const { sound, vibration } = preferences.value;
  const { notes, buzz } = CUES[name];
  // Some browsers let a page that was only reloaded sound without a new gesture.
  if (name === 'alarm') startAudio();
  if (sound && audio) {
    if (name === 'alarm') overrideSilentSwitch();
    play(audio, notes).catch(() => undefined);
  }
  if (vibration && hasGesture && buzz.length > 0 && 'vibrate' in navigator) navigator.vibrate(buzz);
}
