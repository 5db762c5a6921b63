// Browsers fire no click for a tap that shares the screen with another finger, so the page does, on its buttons.

const BUTTON = '[data-any-finger]';

/** By pointer, the fingers on the screen. */
const fingers = new Map<number, { readonly button: HTMLElement | null; hasCompany: boolean }>();

function onPress({ pointerType, pointerId, isPrimary, target }: PointerEvent): void {
  if (pointerType !== 'touch') return;
  // The release of a finger whose element has gone may never be seen.
  if (isPrimary) fingers.clear();
  const button = target instanceof Element ? target.closest<HTMLElement>(BUTTON) : null;
  fingers.set(pointerId, { button, hasCompany: false });
  if (fingers.size > 1) for (const finger of fingers.values()) finger.hasCompany = true;
}

function onRelease({ pointerId, clientX, clientY }: PointerEvent): void {
  const { button, hasCompany } = fingers.get(pointerId) ?? {};
  fingers.delete(pointerId);
  if (!hasCompany || !button?.contains(document.elementFromPoint(clientX, clientY))) return;
  // No browser may then add a click of its own.
  button.addEventListener('touchend', (event) => event.cancelable && event.preventDefault(), { once: true });
  button.click();
}

/** It must listen after the guard against double taps, which cancels the presses that it drops. */
export function clickForSecondFingers(): void {
  addEventListener('pointerdown', onPress, true);
  addEventListener('pointerup', onRelease, true);
  addEventListener('pointercancel', ({ pointerId }) => fingers.delete(pointerId), true);
}
