import type { JSX } from 'preact';
import type { Chapter } from '../../../../../games/ubongo/path/chapters.ts';
import { BotFace } from '../../../../player/bot-face.tsx';
import { RivalStrip } from '../../layout/rival-strip.tsx';
import { TimeBar } from '../../layout/time-bar.tsx';
import { Shout } from '../../mat/shout.tsx';
import { botOf } from './lands.ts';
import css from './bot-rival.module.css';

/** The bot at a chapter's end. `share` is how far it has got, and is 1 once it has finished. */
export function BotRival({ chapter, share }: { chapter: Chapter; share: number }): JSX.Element {
  const bot = botOf(chapter);
  return (
    <RivalStrip>
      <li class={`paper ${css.rival}`}>
        <BotFace {...bot} />
        {bot.name}
        <TimeBar share={share} />
        {share === 1 && <Shout isQuiet isSmall />}
      </li>
    </RivalStrip>
  );
}
