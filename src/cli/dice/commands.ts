import type { Command } from 'commander';

export function declareDiceCommands(program: Command): void {
  void program;
}
