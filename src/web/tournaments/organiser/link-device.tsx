import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { toast } from '../../browser/toast.ts';
import { useAccount } from '../../player/pages/use-account.ts';
import { useLinkOffer } from '../../player/pages/use-link-offer.tsx';

/** Asks for a link code at once, and shows it. */
export function LinkDevice({ onClose }: { onClose(): void }): JSX.Element | null {
  const { offer, failure, dialog } = useLinkOffer(...useAccount(), onClose);
  useEffect(() => void offer(), []);
  useEffect(() => {
    if (failure === null) return;
    toast(failure);
    onClose();
  }, [failure]);
  return dialog;
}
