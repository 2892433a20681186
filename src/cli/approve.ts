import { isatty } from 'node:tty';
import type { Command } from 'commander';
import { AgentLintError } from '../core/errors.js';
import { LOCK_FILE, SIGNATURE_FILE } from '../project/config/names.js';
import type { ApproveOptions } from '../project/lock/approve.js';
import { EXIT, writeOutput } from './output.js';

const SIGNATURE_REMINDER = 'The config names signers, so check fails until one runs "agent-lint approve --sign KEY".\n';

async function confirm(question: string): Promise<boolean> {
  const { createInterface } = await import('node:readline');
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await new Promise<string>((resolve) => {
    prompt.once('close', () => resolve(''));
    prompt.question(question, resolve);
  });
  prompt.close();
  return ['y', 'yes'].includes(answer.trim().toLowerCase());
}

async function approve({ all, ...options }: ApproveOptions & { readonly all?: boolean }): Promise<void> {
  const { planApproval } = await import('../project/lock/approve.js');
  const { approvalText } = await import('../project/lock/approval-text.js');
  const approval = await planApproval(options);
  await writeOutput(approvalText(approval));
  if (!all && !isatty(0)) {
    throw new AgentLintError('approve asks before it writes, and there is no terminal; a script can pass --all');
  }
  const reminder = approval.lacksSignature ? SIGNATURE_REMINDER : '';
  if (!approval.isNeeded) return writeOutput(`${LOCK_FILE} is up to date.\n${reminder}`);
  if (!all && !(await confirm(`Record this in ${LOCK_FILE} as reviewed? [y/N] `))) {
    process.exitCode = EXIT.findings;
    return writeOutput('Nothing was written.\n');
  }
  approval.write();
  const written =
    options.sign === undefined ? `${LOCK_FILE}. Commit it.` : `${LOCK_FILE} and ${SIGNATURE_FILE}. Commit both.`;
  await writeOutput(`Wrote ${written}\n${reminder}`);
}

export function addApproveCommand(program: Command): void {
  program
    .command('approve')
    .summary(`record what you have reviewed in ${LOCK_FILE}`)
    .option('--all', 'accept everything without asking, for scripts')
    .option('--sign <key>', 'sign the lock with this SSH key')
    .option('-c, --config <file>', 'obey this config file')
    .action(approve);
}
