import { type Command, Option } from 'commander';
import { AgentLintError } from '../core/errors.js';
import { POLICY_NAMES } from '../core/policy.js';
import type { OpenOptions } from '../project/personal/open.js';
import { withProgress } from './progress.js';

async function open(words: string[], options: OpenOptions): Promise<void> {
  const dashes = process.argv.indexOf('--');
  const [program, ...args] = dashes === -1 ? [] : process.argv.slice(dashes + 1);
  const [folder = '.', ...others] = words.slice(0, -1 - args.length);
  if (!program || others.length > 0) throw new AgentLintError('write it as: agent-lint open [DIR] -- COMMAND');
  const { findProgram, startProgram } = await import('./start-program.js');
  const path = findProgram(program);
  if (!path) throw new AgentLintError(`cannot start ${program}: no such program`);
  const { questionFor } = await import('../project/personal/open.js');
  const question = await withProgress((onProgress) => questionFor(folder, { ...options, onProgress }));
  if (question && !(await (await import('./open-dialogue.js')).mayStart(program, question))) return;
  await startProgram(path, args, folder);
}

export function addOpenCommand(program: Command): void {
  program
    .command('open')
    .usage('[options] [dir] -- <command...>')
    .summary('scan a folder and ask, before an agent starts in it')
    .argument('[words...]', 'a folder, "." by default; then "--" and the command that starts the agent')
    .option('-c, --config <file>', 'obey this config file')
    .addOption(new Option('--policy <name>', 'what to show and ask about; strict by default').choices(POLICY_NAMES))
    .action(open);
}
