import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { chapterOf, CHAPTERS, type Chapter } from '../../../../../games/ubongo/path/chapters.ts';
import { stateOf, type Bests } from '../../../../../progress/path.ts';
import { useSize } from '../../../../browser/measure.ts';
import { href } from '../../../../browser/route.ts';
import { texts } from '../../../../language/texts.ts';
import { Face } from '../../../../player/face.tsx';
import { Collection } from '../../../../player/prizes.tsx';
import { lookOf } from '../../../../player/profile.ts';
import { Button } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { Screen } from '../../../../ui/screen.tsx';
import { titles } from '../../phrases/titles.ts';
import { Land, StarCount } from './land.tsx';
import css from './map.module.css';

const t = texts('ubongo-path', 'map');

const ALL_LEVELS = CHAPTERS.flatMap(({ levels }) => levels);

/** `from` is the level that the player has just left, if any. The map opens there. */
export function PathMap({ bests, from }: { bests: Bests; from?: number }): JSX.Element {
  const { next } = stateOf(bests);
  const first = from ?? next ?? 1;
  const [opened, setOpened] = useState<readonly Chapter[]>([chapterOf(first)!]);
  const [isCollecting, setCollecting] = useState(false);
  const [ref, size] = useSize<HTMLDivElement>();
  useEffect(
    () => ref.current!.querySelector(`[data-level="${first}"]`)?.scrollIntoView({ block: 'center' }),
    [size !== null],
  );
  const toggle = (chapter: Chapter): void =>
    setOpened(opened.includes(chapter) ? opened.filter((other) => other !== chapter) : [...opened, chapter]);

  const collection = (
    <>
      <Collection />
      <small>{t.howToWin}</small>
    </>
  );
  return (
    <Screen title={titles.path} back={href('ubongo')} isWide>
      <div class={css.layout}>
        <div class={`paper ${css.panel}`}>
          <div class={css.standing}>
            <Face look={lookOf()} />
            <StarCount levels={ALL_LEVELS} bests={bests} />
          </div>
          <Button class={css.opener} icon="trophy" label={t.collection} onClick={() => setCollecting(true)} />
          {next === null ? (
            <b>{t.done}</b>
          ) : (
            <Button kind="primary" icon="play" href={href('ubongo', 'path', String(next))}>
              {t.play({ n: next })}
            </Button>
          )}
          <div class={css.collection}>{collection}</div>
        </div>
        <div ref={ref} class={css.map}>
          {size &&
            CHAPTERS.map((chapter) => (
              <Land
                {...{ chapter, bests, next }}
                width={size.width}
                isOpen={opened.includes(chapter)}
                onToggle={() => toggle(chapter)}
              />
            ))}
        </div>
      </div>
      {isCollecting && (
        <Dialog title={t.collection} onClose={() => setCollecting(false)}>
          {collection}
        </Dialog>
      )}
    </Screen>
  );
}
