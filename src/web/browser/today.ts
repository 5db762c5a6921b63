import { signal } from '@preact/signals';

/** Timers stop while a device sleeps, so none is set for midnight itself. */
const CHECK_EVERY = 1000;

function read(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

const shown = signal(read());
const check = (): void => void (shown.value = read());
setInterval(check, CHECK_EVERY);
document.addEventListener('visibilitychange', check);

/** The date on this device, as `2027-01-31`. A component that calls it renders again when the day changes. */
export function today(): string {
  void shown.value;
  return read();
}
