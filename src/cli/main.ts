import { CommanderError } from 'commander';
import { AgentLintError } from '../core/errors.js';
import { EXIT, printFailure, raiseExitStatus } from './output.js';
import { createProgram } from './program.js';

export async function main(): Promise<void> {
  try {
    await createProgram().parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) return printFailure(error);
    if (error.exitCode === 0) return;
    if (error.code === 'commander.help') return raiseExitStatus(EXIT.couldNotRun);
    return printFailure(new AgentLintError(error.message.replace(/^error: /, '').replaceAll('\n', ' ')));
  }
}
