import { createInterface } from 'node:readline';
import { AgentLintError } from '../core/errors.js';
import { inertText, itemLines } from '../project/lock/approval-text.js';
import type { Approval } from '../project/lock/approve.js';
import type { Terms } from '../project/lock/lock.js';
import type { Choices, Item } from '../project/lock/pending.js';
import { termsOf } from '../project/lock/terms.js';
import { describeFailure, writeOutput } from './output.js';

/** Gives `undefined` once the input has ended. */
type Ask = (question: string) => Promise<string | undefined>;

const HELP = 'y approves it, n leaves it, a approves it and all the rest but secrets, and q leaves the rest.\n';
const ANSWER = /^(?:y(?:es)?|no?|a(?:ll)?|q(?:uit)?|)$/;

async function askChoice(ask: Ask, { isSecret }: Item): Promise<string> {
  const question = isSecret
    ? 'Accept this secret? Revoke it if it is real. [y/N] '
    : 'Approve? [y/N], a for all, q to stop: ';
  for (;;) {
    const answer = (await ask(question))?.toLowerCase() ?? 'q';
    if (ANSWER.test(answer)) return answer.charAt(0);
    await writeOutput(HELP);
  }
}

async function askTerms(ask: Ask, given: Terms): Promise<Terms> {
  if (given.reason) return given;
  const reason = await ask('Reason (Enter for none): ');
  for (;;) {
    const asks = reason && !given.expires;
    const expires = asks ? await ask('Expires (YYYY-MM-DD or 90d; Enter for never): ') : undefined;
    try {
      const typed = termsOf({ reason, expires });
      return { reason: typed.reason, expires: given.expires ?? typed.expires };
    } catch (error) {
      await writeOutput(`${describeFailure(error)}\n`);
    }
  }
}

/** Goes through the items one at a time. Ctrl-C abandons every choice. */
export async function askAbout(approval: Approval, given: Terms): Promise<Choices> {
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  const lines = prompt[Symbol.asyncIterator]();
  let [isOpen, isInterrupted] = [true, false];
  prompt.once('close', () => {
    isOpen = false;
  });
  prompt.once('SIGINT', () => {
    isInterrupted = true;
    prompt.close();
  });
  const ask: Ask = async (question) => {
    prompt.setPrompt(question);
    if (isOpen) prompt.prompt();
    const { value, done } = await lines.next();
    if (done) process.stderr.write('\n');
    if (isInterrupted) throw new AgentLintError('interrupted; nothing was written');
    return done ? undefined : value.trim();
  };

  const choices = new Map<Item, Terms>();
  let forAll: Terms | undefined;
  try {
    for (const [index, item] of approval.items.entries()) {
      const shown = itemLines(item, await approval.changesOf(item));
      await writeOutput(inertText(['', `${index + 1} of ${approval.items.length}`, ...shown]));
      const choice = forAll && !item.isSecret ? undefined : await askChoice(ask, item);
      if (choice === 'q') break;
      if (choice === 'a') forAll = await askTerms(ask, given);
      const terms = choice === 'y' ? await askTerms(ask, given) : item.isSecret ? undefined : forAll;
      if (terms) choices.set(item, terms);
    }
  } finally {
    prompt.close();
  }
  return choices;
}
