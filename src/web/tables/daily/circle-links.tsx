import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { listCircles } from '../../../client/circles.ts';
import type { CircleSummary } from '../../../protocol/circle.ts';
import { isRefusal } from '../../../table/refusal.ts';
import { BASE, href } from '../../browser/route.ts';
import { named } from '../../language/formats.ts';
import { texts } from '../../language/texts.ts';
import { syncing } from '../../player/link-state.ts';
import { token } from '../../player/token.ts';
import { Button } from '../../ui/button.tsx';

const t = texts('daily', 'day');

const MAX_SHOWN = 3;

/** From a finished daily to the circles whose results it has opened. */
export function CircleLinks(): JSX.Element {
  // Every member syncs, so nobody else's page asks the server.
  const holder = syncing.value.isOn ? token.value : null;
  const [circles, setCircles] = useState<readonly CircleSummary[]>([]);
  useEffect(() => {
    if (holder === null || !navigator.onLine) return undefined;
    let isWanted = true;
    void listCircles(BASE, holder).then((found) => isWanted && !isRefusal(found) && setCircles(found));
    return () => (isWanted = false);
  }, [holder]);
  const shown = circles.filter(({ size }) => size > 1).slice(0, MAX_SHOWN);
  return (
    <>
      {shown.map(({ id, name }) => (
        <Button key={id} icon="heart" href={href('circles', id)}>
          {t.circle({ name: named(name) })}
        </Button>
      ))}
    </>
  );
}
