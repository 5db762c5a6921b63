import type { PieceId } from '../../../../games/ubongo/pieces.ts';
import { topDialog } from '../../../browser/open-dialogs.ts';

/**
 * R turns, and F flips, the piece that is held, else the one under the pointer or the focus, else `active`, which a tap
 * would lay. A flip button stands for its piece.
 */
export function pressByKey(event: KeyboardEvent, hand: HTMLElement, active: PieceId | undefined): void {
  const key = event.key.toLowerCase();
  if (key !== 'r' && (key !== 'f' || event.repeat)) return;
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
  if (hand.closest('[inert]') || topDialog.peek()) return;
  const aimed = document.documentElement.dataset.input === 'keys' ? ':focus' : ':hover';
  const target = ['[data-place=air]', aimed]
    .map((state) => document.querySelector<HTMLElement>(`:is([data-piece], [data-flips])${state}`))
    .find(Boolean);
  if (target && !hand.contains(target)) return;
  const piece = target ? (target.dataset.piece ?? target.dataset.flips) : active;
  const button = hand.querySelector<HTMLElement>(`[${key === 'r' ? 'data-piece' : 'data-flips'}="${piece}"]`);
  if (!button) return;
  event.preventDefault();
  button.click();
}
