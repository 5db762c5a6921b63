import type { UbongoBigTypes } from '../../../../games/ubongo-big/game.ts';
import type { BoardProps } from '../../../tables/shared/game-ui.ts';

export type BigProps = BoardProps<UbongoBigTypes>;
