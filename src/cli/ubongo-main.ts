// `tablee ubongo …` alone, which scripts/bundle-command.js makes into one file.
import { runProgram } from './program.ts';
import { declareUbongoCommands } from './ubongo/commands.ts';

void runProgram([declareUbongoCommands]);
