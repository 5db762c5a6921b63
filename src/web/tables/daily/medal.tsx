import type { JSX } from 'preact';
import type { Medal as Metal } from '../../../progress/daily.ts';
import { medalArt } from './medal-art.ts';

/** Only a picture: whatever holds it gives it a name. It is 1.5em square unless its `class` says otherwise. */
export function Medal({ medal, class: name }: { medal: Metal; class?: string }): JSX.Element {
  return (
    <svg class={name} viewBox="0 0 48 48" width="1.5em" height="1.5em" aria-hidden="true">
      {medalArt(medal).map(([path, fill]) => (
        <path d={path} fill={fill} />
      ))}
    </svg>
  );
}
