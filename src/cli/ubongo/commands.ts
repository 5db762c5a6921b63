import type { Command } from 'commander';

export function declareUbongoCommands(program: Command): void {
  void program;
}
