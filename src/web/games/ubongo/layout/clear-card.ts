import { useLayoutEffect } from 'preact/hooks';
import { dismissUndos } from '../../../browser/undo.ts';

/** An offer to undo would hide the pieces on a card while its time runs, so the card ends it. */
export function useClearCard(isInPlay: boolean): void {
  useLayoutEffect(() => void (isInPlay && dismissUndos()), [isInPlay]);
}
