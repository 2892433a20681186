import { CommanderError } from 'commander';
import { AgentLintError } from '../core/errors.js';
import { EXIT, printFailure } from './output.js';
import { createProgram } from './program.js';

export async function main(): Promise<void> {
  try {
    await createProgram().parseAsync();
  } catch (error) {
    const isUsage = error instanceof CommanderError;
    if (!isUsage) printFailure(error);
    else if (error.exitCode !== 0 && error.code !== 'commander.help') {
      printFailure(new AgentLintError(error.message.replace(/^error: /, '').replaceAll('\n', ' ')));
    }
    process.exitCode = isUsage && error.exitCode === 0 ? EXIT.passed : EXIT.couldNotRun;
  }
}
