/** The browser drops the lock whenever the tab is hidden, and Safari grants one only just after a tap or a key. */
const CHANCES = ['visibilitychange', 'pointerup', 'keydown'];

/** Keeps the screen awake, where the browser can: none does over plain HTTP. Returns a function that cancels it. */
export function stayAwake(): () => void {
  if (!('wakeLock' in navigator)) return () => undefined;
  let lock: WakeLockSentinel | null = null;
  let isWanted = true;
  const isHeld = (): boolean => lock?.released === false;
  async function request(): Promise<void> {
    if (document.hidden || isHeld()) return;
    const granted = await navigator.wakeLock.request('screen').catch(() => null);
    // Meanwhile the game may have been left, or another request granted.
    if (isWanted && !isHeld()) lock = granted;
    else await granted?.release();
  }
  void request();
  for (const type of CHANCES) document.addEventListener(type, request, true);
  return () => {
    isWanted = false;
    for (const type of CHANCES) document.removeEventListener(type, request, true);
    void lock?.release();
  };
}
