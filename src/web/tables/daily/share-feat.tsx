import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../../table/name.ts';
import { download, share } from '../../browser/share.ts';
import { list, number, wordDay } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { changeProfile, lookOf, ownName, profileOf } from '../../player/profile.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import type { Feat } from './feat.ts';
import { drawPicture, type Poster } from './picture.tsx';
import css from './share-feat.module.css';

const t = texts('daily', 'share');
const days = texts('daily', 'day');
const medals = texts('daily', 'medals');

interface Picture {
  readonly file: File;
  readonly url: string;
}

/** It is drawn ahead, since a share sheet opens only straight after a tap. */
function usePicture(poster: Poster, fileName: string): Picture | null {
  const [picture, setPicture] = useState<Picture | null>(null);
  useEffect(() => {
    let isWanted = true;
    void drawPicture(poster)
      .catch(() => null)
      .then((blob) => {
        if (!blob || !isWanted) return;
        setPicture({ file: new File([blob], fileName, { type: blob.type }), url: URL.createObjectURL(blob) });
      });
    return () => (isWanted = false);
  }, [JSON.stringify(poster)]);
  useEffect(() => () => picture && URL.revokeObjectURL(picture.url), [picture]);
  return picture;
}

/** Where a share sheet takes no picture, the text goes alone. */
async function shareWith(picture: Picture | null, text: string): Promise<void> {
  const files = picture ? [picture.file] : [];
  if (!picture || !matchMedia('(pointer: coarse)').matches || !navigator.canShare?.({ files }))
    return share(text);
  await navigator
    .share({ files, text })
    .catch((error: Error) => (error.name === 'AbortError' ? undefined : share(text)));
}

interface Props extends Pick<Poster, 'title' | 'colour'> {
  readonly day: string;
  readonly feat: Feat;
  /** 0 leaves it out. */
  readonly streak: number;
  readonly label: string;
  /** The message, given the link's last part: the player's name, if they have one. */
  message(signature: readonly string[]): string;
}

/** Shares a day's message and its picture, or shows the picture to be saved. */
export function ShareFeat({ title, colour, day, feat, streak, label, message }: Props): JSX.Element {
  const [isShown, setShown] = useState(false);
  const name = ownName();
  const figures = streak > 0 ? [...feat.figures, [days.streak, number(streak)] as const] : feat.figures;
  const poster = { ...feat, figures, title, colour, date: wordDay(day), name, look: lookOf() };
  const picture = usePicture(poster, `tablee-${day}.png`);
  const send = (): Promise<void> => shareWith(picture, message(name ? [name] : []));
  const shown = [title, poster.date, name, feat.medal && medals[feat.medal], feat.result];
  return (
    <div class="row centred">
      <Button kind="primary" icon="share" onClick={send}>
        {label}
      </Button>
      <Button icon="eye" onClick={() => setShown(true)}>
        {t.picture}
      </Button>
      {isShown && (
        <Dialog title={t.picture} onClose={() => setShown(false)}>
          {picture ? (
            <img class={css.picture} src={picture.url} alt={list(shown.filter((part) => part !== null))} />
          ) : (
            <p>{t.noPicture}</p>
          )}
          <label class={`field ${css.name}`}>
            {t.name}
            <input
              type="text"
              autocomplete="nickname"
              maxLength={MAX_NAME_LENGTH}
              value={profileOf().name}
              onInput={({ currentTarget }) => changeProfile({ name: currentTarget.value })}
            />
          </label>
          <div class="row filled">
            {picture && (
              <Button
                icon="download"
                onClick={() => download(picture.file.name, picture.file.type, picture.file)}
              >
                {t.save}
              </Button>
            )}
            <Button icon="share" onClick={send}>
              {t.send}
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
