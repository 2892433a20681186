import { isatty } from 'node:tty';
import type { Command } from 'commander';
import { AgentLintError } from '../core/errors.js';
import { LOCK_FILE, SIGNATURE_FILE } from '../project/config/names.js';
import type { Approval, ApproveOptions } from '../project/lock/approve.js';
import type { Terms } from '../project/lock/lock.js';
import type { Choices } from '../project/lock/pending.js';
import { counted } from '../text/message.js';
import { EXIT, writeOutput } from './output.js';

export interface ApprovalFlags extends Terms, Pick<ApproveOptions, 'only'> {
  readonly all?: boolean;
  readonly secrets?: boolean;
}

/** What there is to approve, and the words for where it is recorded. */
interface Plan {
  readonly approval: Approval;
  readonly lock: string;
  readonly written: string;
  /** The command that reports what is not approved. */
  readonly reporter: string;
}

async function choose(approval: Approval, terms: Terms, { all, secrets }: ApprovalFlags): Promise<Choices> {
  const { inertText, itemLines } = await import('../project/lock/approval-text.js');
  const afresh = approval.startsAfresh
    ? ['Everything is listed, because the lock as it stands was not signed with this key.']
    : [];
  await writeOutput(inertText([...afresh, ...approval.gone.map((title) => `- ${title} is gone`)]));
  if (!all && isatty(0)) return (await import('./approval-dialogue.js')).askAbout(approval, terms);

  const items = approval.items.filter(({ isSecret }) => !all || secrets || !isSecret);
  // Worst last, where it stays on the screen.
  for (const item of items.toReversed()) await writeOutput(inertText(itemLines(item, await approval.changesOf(item))));
  if (!all)
    throw new AgentLintError('approve asks before it writes, and there is no terminal; a script can pass --all');
  return new Map(items.map((item) => [item, terms]));
}

export async function runApproval(options: ApprovalFlags, plan: () => Promise<Plan>): Promise<void> {
  const { all, secrets } = options;
  if (secrets && !all) throw new AgentLintError('--secrets needs --all; on a terminal, approve asks about each secret');
  const terms = (await import('../project/lock/terms.js')).termsOf(options);
  const { approval, lock, written, reporter } = await plan();
  const choices = await choose(approval, terms, options);

  const left = approval.items.length - choices.size;
  const isRefused = !all && left > 0 && choices.size === 0;
  const isWritten = !isRefused && (approval.isNeeded || choices.size > 0 || (!approval.exists && !options.only));
  if (isWritten) approval.write(choices);
  const unapproved = approval.unselected + (all ? 0 : left);
  const lines = [
    isWritten ? written : left + approval.unselected > 0 ? 'Nothing was written.' : `${lock} is up to date.`,
    all &&
      left > 0 &&
      `Left out ${counted(left, 'secret')}. Revoke what is real; accept the rest on a terminal, or with --secrets.`,
    unapproved > 0 && `Not approved: ${counted(unapproved, 'item')}, which ${reporter} still reports.`,
    approval.lacksSignature(isWritten) &&
      'The config names signers, so check fails until one runs "agent-lint approve --sign KEY".',
  ];
  await writeOutput(`${lines.filter(Boolean).join('\n')}\n`);
  if (!all && left > 0) process.exitCode = EXIT.findings;
}

function approve(options: ApproveOptions & ApprovalFlags): Promise<void> {
  const written =
    options.sign === undefined
      ? `Wrote ${LOCK_FILE}. Commit it.`
      : `Wrote ${LOCK_FILE} and ${SIGNATURE_FILE}. Commit both.`;
  return runApproval(options, async () => {
    const approval = await (await import('../project/lock/approve.js')).planApproval(options);
    return { approval, lock: LOCK_FILE, written, reporter: 'check' };
  });
}

export function addApprovalOptions(command: Command): Command {
  return command
    .option('--reason <text>', 'record this reason with each approval')
    .option('--expires <date>', 'the last day of each approval: YYYY-MM-DD, or days from now as in 90d')
    .option('--all', 'accept everything but secrets without asking, for scripts')
    .option('--secrets', 'with --all, accept secrets too');
}

export function addApproveCommand(program: Command): void {
  const command = program
    .command('approve')
    .summary(`record what you have reviewed in ${LOCK_FILE}`)
    .option(
      '--only <rule|path>',
      'only what this rule reports, or what lies at this path; may be repeated',
      (word, words: string[] = []) => [...words, word],
    );
  addApprovalOptions(command)
    .option('--sign <key>', 'sign the lock with this SSH key')
    .option('-c, --config <file>', 'obey this config file')
    .action(approve);
}
