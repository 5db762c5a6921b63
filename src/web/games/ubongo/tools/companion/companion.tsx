import type { ComponentChildren, JSX } from 'preact';
import type { AnyPiece } from '../../../../../games/ubongo/pieces.ts';
import { href } from '../../../../browser/route.ts';
import { texts } from '../../../../language/texts.ts';
import type { Stored } from '../../../../storage/stored.ts';
import { NotFound } from '../../../../ui/error-page.tsx';
import type { PageProps } from '../../../../ui/loading.tsx';
import { Screen } from '../../../../ui/screen.tsx';
import { Tile } from '../../../../ui/tile.tsx';
import { kindOfBox } from '../../phrases/names.ts';
import { titles } from '../../phrases/titles.ts';
import type { Draft } from '../editor/draft.ts';
import { SolutionFinder } from './solution-finder.tsx';
import { Timer } from './timer.tsx';

const t = texts('ubongo-tools', 'companion');
const timer = texts('ubongo-tools', 'timer');
const solutionFinder = texts('ubongo-tools', 'solutionFinder');

interface Props extends PageProps {
  readonly game: string;
  readonly box: readonly AnyPiece[];
  /** The card that is being drawn, to be solved. */
  readonly draft: Stored<Draft>;
  readonly seconds: number;
  readonly children?: ComponentChildren;
  onLength(seconds: number): void;
}

/** For people at a real table, with either box: `timer`, `solution`, and the page that leads to them. */
export function Companion({
  path: [part],
  game,
  box,
  draft,
  seconds,
  onLength,
  children,
}: Props): JSX.Element {
  const back = href(game, 'companion');
  if (part === 'timer') return <Timer {...{ back, seconds, onLength }} />;
  if (part === 'solution') return <SolutionFinder {...{ back, box, draft }} />;
  if (part !== undefined) return <NotFound />;
  const kind = kindOfBox(box);
  return (
    <Screen title={titles.companion} back={href(game)}>
      <div class="tiles">
        <Tile href={href(game, 'companion', 'timer')} icon="sand" title={timer.title} blurb={t.timer} />
        <Tile
          href={href(game, 'companion', 'solution')}
          icon="hint"
          title={solutionFinder.title}
          blurb={t.solutionFinder({ kind })}
        />
      </div>
      {children}
    </Screen>
  );
}
