import { declareDiceCommands } from './dice/commands.ts';
import { declareHostCommands } from './host/commands.ts';
import { declarePrintCommand } from './print.ts';
import { runProgram } from './program.ts';
import { declareTableCommands } from './tables/commands.ts';
import { declareUbongoCommands } from './ubongo/commands.ts';

await runProgram([
  declareTableCommands,
  declareHostCommands,
  declareDiceCommands,
  declareUbongoCommands,
  declarePrintCommand,
]);
