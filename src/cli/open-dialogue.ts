import { createInterface } from 'node:readline';
import { isatty } from 'node:tty';
import { AgentLintError } from '../core/errors.js';
import { inertText } from '../project/lock/approval-text.js';
import type { Question } from '../project/personal/question.js';
import { renderText } from '../report/text.js';
import { verdictLine } from '../report/verdict.js';
import { EXIT, raiseExitStatus, usesColour, writeRemark } from './output.js';

async function nextLine(): Promise<string> {
  const lines = createInterface({ input: process.stdin, terminal: false });
  const { value = '' } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return value.trim().toLowerCase();
}

/** Everything goes to standard error, since standard output is the agent's. */
export async function mayStart(program: string, { result, changes, accept }: Question): Promise<boolean> {
  await writeRemark(
    changes
      ? inertText([verdictLine(result.verdict), `Since you last accepted ${result.target}:`, ...changes])
      : renderText([result], [], { colour: usesColour() && isatty(2) }),
  );
  if (!isatty(0) || !isatty(2)) {
    const advice = 'answer once on a terminal';
    throw new AgentLintError(`${program} was not started: open has to ask, and there is no terminal; ${advice}`);
  }
  // One key, pressed out of habit, must not open what has errors.
  const hasErrors = result.verdict.answer === 'do-not-open';
  await writeRemark(hasErrors ? `\nStart ${program} here anyway? Type "yes": ` : `\nStart ${program} here? [y/N] `);
  const answer = await nextLine();
  const isYes = answer === 'yes' || (answer === 'y' && !hasErrors);
  if (isYes) accept();
  else {
    raiseExitStatus(EXIT.findings);
    await writeRemark(`${program} was not started.\n`);
  }
  return isYes;
}
