import { topDialog } from './open-dialogs.ts';
import { toast } from './toast.ts';
import { texts } from '../language/texts.ts';

const t = texts('app', 'sharing');

/** Over plain HTTP there is no `navigator.clipboard`, but the older command still works. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const host = topDialog.peek() ?? document.body;
  const area = host.appendChild(document.createElement('textarea'));
  area.className = 'unseen';
  area.value = text;
  area.select();
  const isCopied = document.execCommand('copy');
  area.remove();
  focused?.focus();
  return isCopied;
}

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyBySelection(text)) return void prompt(t.copyThis, text);
  }
  toast(t.copied);
}

/** Opens a phone's share sheet, or else copies. */
export async function share(text: string): Promise<void> {
  if (!('share' in navigator) || !matchMedia('(pointer: coarse)').matches) return copy(text);
  await navigator
    .share({ text })
    .catch((error: Error) => (error.name === 'AbortError' ? undefined : copy(text)));
}

export function download(name: string, type: string, content: BlobPart): void {
  const url = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
