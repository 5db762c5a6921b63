import type { JSX } from 'preact';
import { texts } from '../../../language/texts.ts';
import type { HighlightProps } from '../../../tables/shared/game-ui.ts';
import SplitCardFigure from '../../ubongo/options/split-card.tsx';

const t = texts('night-results', 'splitBoard');

export default function SplitBoardFigure(props: HighlightProps<unknown>): JSX.Element {
  return <SplitCardFigure {...props} words={t} />;
}
