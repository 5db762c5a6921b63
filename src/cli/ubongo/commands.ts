import type { Command } from 'commander';
import { command, decimalNumber, JSON_FLAG, wholeNumber } from '../command.ts';
import { say } from '../language.ts';
import { SEED_FLAG } from '../seed.ts';

export interface SolveFlags {
  readonly json?: boolean;
  readonly flip?: boolean;
  readonly count?: boolean;
  readonly timeout?: number;
  readonly threads?: number;
}

export interface DeckFlags {
  readonly json?: boolean;
  readonly seed?: string;
}

export function declareUbongoCommands(program: Command): void {
  const ubongo = command(
    program,
    'ubongo',
    {
      en: 'Ubongo: deal a deck, and solve any polyomino puzzle.',
      fr: 'Ubongo\u00a0: créer un paquet de cartes, et résoudre tout casse-tête de polyominos.',
    },
    'ubongo deck --seed picnic',
  );

  command(
    ubongo,
    'deck',
    { en: 'Deal 32 graded cards.', fr: 'Créer 32 cartes, avec leur difficulté.' },
    'ubongo deck --seed picnic',
  )
    .option(...SEED_FLAG)
    .option(...JSON_FLAG)
    .action(async (flags: DeckFlags) => (await import('./deck.ts')).run(flags));

  command(
    ubongo,
    'solve <file>',
    {
      en: 'Cover a board with pieces. The file (- for standard input) is JSON, or a drawing in # and . of the board, then of each piece, with empty lines between them.',
      fr: 'Couvrir une grille avec des pièces. Le fichier (- pour l’entrée standard) est en JSON, ou dessine en # et . la grille, puis chaque pièce, avec des lignes vides entre elles.',
    },
    'ubongo solve pentominoes.txt --flip --count',
  )
    .option('--flip', say({ en: 'let pieces be turned over', fr: 'permettre de retourner les pièces' }))
    .option('--count', say({ en: 'count every tiling', fr: 'compter toutes les solutions' }))
    .option(
      '--timeout <seconds>',
      say({
        en: 'give up after this long, with exit status 3',
        fr: 'abandonner après ce délai, avec le code de sortie 3',
      }),
      decimalNumber('--timeout', 0.001, 1_000_000),
    )
    .option(
      '--threads <n>',
      say({
        en: 'threads for a long count (by default, one for each core, up to 8)',
        fr: 'fils de calcul d’un long décompte (par défaut, un par cœur, 8 au plus)',
      }),
      wholeNumber('--threads', 1, 32),
    )
    .option(...JSON_FLAG)
    .action(async (file: string, flags: SolveFlags) => (await import('./solve.ts')).run(file, flags));
}
