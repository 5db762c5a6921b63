// How each chapter looks on the map, and who waits at its end.
import type { Chapter, Idea } from '../../../../../games/ubongo/path/chapters.ts';
import type { BotLevel } from '../../../../../table/game.ts';
import type { Character } from '../../../../player/bot-face.tsx';
import type { Scenery } from './scenery.tsx';

interface Land {
  readonly ground: string;
  /** Patches of the ground, and the road's edge. */
  readonly shade: string;
  readonly scenery: readonly Scenery[];
  readonly bot: Character;
}

// prettier-ignore
export const LANDS: Readonly<Record<Idea, Land>> = {
  placing: { ground: '#a9db7a', shade: '#8cc861', scenery: ['flower', 'tree', 'flower', 'house'], bot: 'Pixel' },
  turning: { ground: '#f0d873', shade: '#dfbf4f', scenery: ['windmill', 'flower', 'tree'], bot: 'Gadget' },
  corner: { ground: '#6dbb74', shade: '#55a561', scenery: ['pine', 'tree', 'pine', 'mushroom'], bot: 'Domino' },
  bigFirst: { ground: '#c2d889', shade: '#a5c26c', scenery: ['rock', 'mountain', 'tree'], bot: 'Zigzag' },
  finding: { ground: '#fae5ae', shade: '#8fdbe0', scenery: ['palm', 'chest', 'palm', 'boat'], bot: 'Radar' },
  mirror: { ground: '#7cc8ec', shade: '#5fb2e0', scenery: ['boat', 'wave', 'wave'], bot: 'Quartz' },
  gaps: { ground: '#86ad8c', shade: '#6a9a8c', scenery: ['mushroom', 'mushroom', 'flower', 'wave'], bot: 'Pixel' },
  sand: { ground: '#f6c877', shade: '#e8ae55', scenery: ['cactus', 'pyramid', 'palm'], bot: 'Turbo' },
  crowd: { ground: '#d9c6bd', shade: '#bfaaa2', scenery: ['house', 'tower', 'house', 'tree'], bot: 'Radar' },
  takingBack: { ground: '#3f9c6b', shade: '#2e8459', scenery: ['palm', 'flower', 'palm', 'tree'], bot: 'Zigzag' },
  box: { ground: '#e9bd62', shade: '#d5a347', scenery: ['acacia', 'rock', 'acacia'], bot: 'Domino' },
  four: { ground: '#e08a5c', shade: '#c87046', scenery: ['cactus', 'rock', 'cactus'], bot: 'Gadget' },
  smallLast: { ground: '#6f5aa3', shade: '#5a478c', scenery: ['crystal', 'crystal', 'mushroom'], bot: 'Quartz' },
  five: { ground: '#e6f1f8', shade: '#c3d9ea', scenery: ['mountain', 'pine', 'mountain'], bot: 'Turbo' },
  summit: { ground: '#262a5c', shade: '#383d7d', scenery: ['star', 'planet', 'star'], bot: 'Laser' },
};

export const botOf = ({ idea, number }: Chapter): { name: Character; level: BotLevel } => ({
  name: LANDS[idea].bot,
  level: number <= 6 ? 1 : number <= 11 ? 2 : 3,
});
