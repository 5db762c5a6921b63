import type { RaceMove } from '../../../../games/ubongo/move.ts';
import type { RaceView } from '../../../../games/ubongo/race.ts';
import type { GameTypes } from '../../../../table/game.ts';
import type { TableView } from '../../../../table/view.ts';
import type { BoardProps } from '../../../tables/shared/game-ui.ts';

interface RaceTypes extends GameTypes {
  move: RaceMove | { readonly type: 'give-up' };
  view: RaceView & { readonly played: number };
}

/** What the boards of both boxes are given. */
export type RaceProps = Omit<BoardProps<RaceTypes>, 'view'> & { readonly view: TableView };
