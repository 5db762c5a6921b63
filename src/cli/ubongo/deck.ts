import { excerpt } from '../../notation/input-error.ts';
import type { Puzzle } from '../../games/ubongo/card.ts';
import { type Card, CARDS_PER_PILE, makeDeck } from '../../games/ubongo/deck.ts';
import type { Colour } from '../../games/ubongo/pieces.ts';
import { makePuzzleId } from '../../games/ubongo/puzzle-id.ts';
import { formats, texts } from '../language.ts';
import { newSeed } from '../seed.ts';
import { paint, printJson } from '../terminal.ts';
import type { DealFlags } from './flags.ts';
import { drawRow, shapesOf, STYLES } from './shapes.ts';

const EASY_WIDTH = 36;

/** Row `y` of the area and of the pieces beside it, and how many columns that takes. */
function rowOf(puzzle: Puzzle, colour: Colour, y: number): [text: string, width: number] {
  const [board, ...pieces] = [puzzle.board, ...shapesOf(puzzle)].map((shape) => drawRow(shape, y));
  const hand = pieces.join('  ');
  return [`${board}    ${paint(STYLES[colour], hand)}`, board!.length + 4 + hand.length];
}

function drawCard({ colour, easy, hard }: Card, index: number): string {
  const title = (side: 'easy' | 'hard', { difficulty }: Puzzle): string =>
    texts.deck[side]({
      colour: texts.deck.colours[colour],
      n: 1 + (index % CARDS_PER_PILE),
      difficulty: formats.number(difficulty, 1),
    });
  const height = Math.max(
    ...[easy.board, hard.board, ...shapesOf(easy), ...shapesOf(hard)].map((shape) => shape.length),
  );
  const rows = Array.from({ length: height }, (_, y) => {
    const [text, width] = rowOf(easy, colour, y);
    return `${text}${' '.repeat(EASY_WIDTH - width)}${rowOf(hard, colour, y)[0]}`.trimEnd();
  });
  return [paint('1', title('easy', easy).padEnd(EASY_WIDTH) + title('hard', hard)), ...rows].join('\n');
}

export function run({ json, seed = newSeed() }: DealFlags): void {
  const deck = makeDeck(seed);
  if (json) {
    const side = (puzzle: Puzzle): object => ({
      ...puzzle,
      pieces: shapesOf(puzzle),
      id: makePuzzleId(puzzle),
    });
    return printJson({
      seed,
      cards: deck.map(({ colour, easy, hard }) => ({ colour, easy: side(easy), hard: side(hard) })),
    });
  }
  const heading = texts.deck.heading({ seed: excerpt(seed, 60) });
  console.log([heading, ...deck.map(drawCard)].join('\n\n'));
}
