import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { celebrate } from '../shell/motion.ts';
import { cue } from '../shell/sound.ts';
import { announce } from '../shell/toast.ts';
import { words } from '../shell/words.ts';
import './board.css';

const t = words({ en: { ubongo: 'Ubongo!' }, fr: { ubongo: 'Ubongo !' } });

/** The moment a card is covered. It bursts out of the card, then settles on its edge. */
export function Shout({ isQuiet }: { isQuiet?: boolean }): JSX.Element {
  useEffect(() => {
    if (isQuiet) return;
    cue('bonus');
    celebrate(28);
    announce(t.ubongo);
  }, []);
  return <b class="shout">{t.ubongo}</b>;
}
