import type { Command } from 'commander';
import { writeOutput } from './output.js';

export function addInitCommand(program: Command): void {
  program
    .command('init')
    .summary('write a starter config, pre-commit entry and workflow; overwrites nothing')
    .action(async () => writeOutput((await import('../project/check/init.js')).init(process.argv[1] as string)));
}
