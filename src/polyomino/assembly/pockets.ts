/** Whether the window shuts in one or two free cells, fewer than the smallest piece has. */
export function hasPocket(window: u64, stride: u64, smallest: i32): bool {
  // What comes before the window is covered, and what comes after may be free.
  const free = ~window;
  const left = free << 1;
  const up = free << stride;
  const right = ~(window >> 1);
  const down = ~(window >> stride);
  const across = left | right;
  const along = up | down;
  const single = free & ~(across | along);
  const ends = free & ~((left & right) | (up & down) | (across & along));
  const pair = ends & ((ends >> 1) | (ends >> stride));
  return (smallest > 2 ? single | pair : smallest > 1 ? single : 0) != 0;
}
