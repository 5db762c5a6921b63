// The second half of a double tap lands on whatever the first has uncovered, so the page drops it, on every screen.
// Where quick taps at one place are meant, as on a stepper, an element around them is marked `data-repeats`.
// Buttons that change each other's meaning, as Roll and Stop do, count as one place within `data-one-tap`.

/** In milliseconds, from one release to the next press. Nobody reads a new screen and aims in less. */
const INTERVAL = 350;
/** In pixels, how far apart the two halves may land. */
const REACH = 44;
/** In pixels, how far a press may wander and still be a tap. */
const SLOP = 10;

/** A dialog counts for its backdrop. */
const CONTROLS = 'a, button, input, label, select, summary, textarea, dialog, [role=gridcell]';
const OFF = ':disabled, [aria-disabled=true]';
const REPEATING = '[data-repeats], textarea, input:is([type=text], [type=password], [type=range])';
const GROUP = '[data-one-tap]';

interface Press {
  readonly event: PointerEvent;
  readonly repeating: Element | null;
  readonly group: Element | null;
  /** Where the other controls within reach were. Null for a press on nothing, which uncovers nothing. */
  readonly neighbours: ReadonlyMap<Element, DOMRect> | null;
  readonly isSecond: boolean;
}

const pressing = new Map<number, Press>();
let taps: readonly (Press & { readonly releasedAt: number })[] = [];
let lastKey: { readonly key: string; readonly at: number; readonly repeating: Element | null } | null = null;
/** The click that follows the latest release, or key, is to be dropped. */
let dropsClick = false;

const around = ({ target }: Event, selector: string): Element | null =>
  target instanceof Element ? target.closest(selector) : null;
const distance = (a: MouseEvent, b: MouseEvent): number =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
const isWithin = ({ clientX: x, clientY: y }: MouseEvent, box: DOMRect, margin = 0): boolean =>
  x >= box.left - margin && x <= box.right + margin && y >= box.top - margin && y <= box.bottom + margin;

function neighboursOf(event: PointerEvent): Press['neighbours'] {
  const control = around(event, CONTROLS);
  if (!control || control.matches(OFF)) return null;
  const others = [...(control.closest('dialog') ?? document).querySelectorAll(CONTROLS)]
    .filter((other) => !other.contains(control) && !control.contains(other))
    .map((other) => [other, other.getBoundingClientRect()] as const);
  return new Map(others.filter(([, box]) => isWithin(event, box, REACH) && !isWithin(event, box)));
}

/** A quick tap on a neighbour that has not moved is meant, as is one far away, which is another finger's. */
function isSecondHalf(event: PointerEvent, first: Press): boolean {
  if (!first.neighbours || (first.repeating && first.repeating === around(event, REPEATING))) return false;
  // Taps on a control that repeats have no second half, so a quick one on its neighbour is meant.
  if (first.group && !first.repeating && first.group === around(event, GROUP)) return true;
  if (distance(event, first.event) > REACH) return false;
  const box = first.neighbours.get(around(event, CONTROLS)!);
  return !box || !isWithin(event, box);
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onPress(event: PointerEvent): void {
  if (event.button !== 0) return;
  // The events' own times, since a busy page may handle the second tap long after it was made.
  taps = taps.filter(({ releasedAt }) => event.timeStamp - releasedAt < INTERVAL);
  const isSecond = taps.some((first) => isSecondHalf(event, first));
  const [repeating, group] = [around(event, REPEATING), around(event, GROUP)];
  pressing.set(event.pointerId, { event, repeating, group, neighbours: neighboursOf(event), isSecond });
  dropsClick = isSecond;
  lastKey = null;
}

/** A press is let through until its release, since it may yet become a drag. */
function onRelease(event: PointerEvent): void {
  const press = pressing.get(event.pointerId);
  pressing.delete(event.pointerId);
  if (!press) return;
  dropsClick = press.isSecond;
  if (distance(event, press.event) > SLOP) return;
  if (!press.isSecond) return void (taps = [...taps, { ...press, releasedAt: event.timeStamp }]);
  drop(event);
  event.target?.dispatchEvent(
    new PointerEvent('pointercancel', { pointerId: event.pointerId, bubbles: true }),
  );
}

/** Enter or Space, pressed twice or held down, is a keyboard's double tap. */
function onKey(event: KeyboardEvent): void {
  const now = { key: event.key, at: event.timeStamp, repeating: around(event, REPEATING) };
  const isAgain = lastKey?.key === now.key && (event.repeat || now.at - lastKey.at < INTERVAL);
  const isMeant = now.repeating !== null && now.repeating === lastKey?.repeating;
  dropsClick = isAgain && !isMeant && (now.key === 'Enter' || now.key === ' ');
  if (!dropsClick) lastKey = now;
}

function onClick(event: MouseEvent): void {
  // A phone may give the click to a control that the finger only came near.
  const last = taps.at(-1);
  if (last && !last.neighbours && around(event, CONTROLS)?.matches(OFF) === false) {
    taps = taps.with(-1, { ...last, neighbours: new Map() });
  }
  if (!dropsClick || !event.isTrusted) return;
  drop(event);
  // A screen reader's next click may come with no press before it.
  dropsClick = false;
}

export function guardAgainstDoubleTaps(): void {
  addEventListener('pointerdown', onPress, true);
  addEventListener('pointerup', onRelease, true);
  addEventListener('pointercancel', ({ pointerId }) => pressing.delete(pointerId), true);
  addEventListener('keydown', onKey, true);
  // It would move the focus, open a list or call up a phone's keyboard.
  addEventListener('mousedown', (event) => dropsClick && event.button === 0 && event.preventDefault(), true);
  addEventListener('click', onClick, true);
}
