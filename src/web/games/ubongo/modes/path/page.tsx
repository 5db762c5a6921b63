import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { levelAt } from '../../../../../games/ubongo/path/level.ts';
import { PATH } from '../../../../../progress/path.ts';
import { factsOf } from '../../../../storage/facts.ts';
import { NotFound } from '../../../../ui/error-page.tsx';
import { Loading, type PageProps } from '../../../../ui/loading.tsx';
import { LevelScreen } from './level-screen.tsx';
import { PathMap } from './map.tsx';

/** `path` is the map, and `path/N` a level. */
export default function PathPage({ path: [name] }: PageProps): JSX.Element {
  const facts = factsOf(PATH);
  const level = useMemo(() => levelAt(Number(name)), [name]);
  const visited = useRef<number>();
  if (level) visited.current = level.number;
  if (!facts) return <Loading />;
  // Facts change in place, and a component is drawn again only for new props.
  const bests = new Map(facts);
  if (name === undefined) return <PathMap bests={bests} from={visited.current} />;
  return level ? <LevelScreen key={level.number} level={level} bests={bests} /> : <NotFound />;
}
