import { appendFileSync } from 'node:fs';
import { AgentLintError, reasonOf } from '../core/errors.js';

// The runner's side of the contract: inputs come in variables, and results go to files that variables name.

/** GitHub drops a larger summary whole. */
const SUMMARY_BYTES = 1024 * 1024;
const CUT_NOTICE = '\n\nThe rest is too long for a summary. The SARIF report has all of it.\n';

export function input(name: string): string | undefined {
  return process.env[`INPUT_${name.toUpperCase()}`]?.trim() || undefined;
}

function append(variable: string, text: string | Buffer): void {
  const file = process.env[variable];
  try {
    if (file) appendFileSync(file, text);
  } catch (error) {
    throw new AgentLintError(`cannot write ${variable}: ${reasonOf(error)}`);
  }
}

/** No value may hold a line break, which would start another output. */
export function setOutputs(outputs: Readonly<Record<string, string | number | boolean>>): void {
  const lines = Object.entries(outputs).map(([name, value]) => `${name}=${value}`);
  if (lines.some((line) => /[\r\n]/.test(line))) throw new AgentLintError('an output holds a line break');
  append('GITHUB_OUTPUT', `${lines.join('\n')}\n`);
}

/** Cuts between lines, so that no code span is left open round scanned text. */
export function fitSummary(markdown: string): string {
  const bytes = Buffer.from(markdown);
  if (bytes.length <= SUMMARY_BYTES) return markdown;
  return bytes.toString('utf8', 0, bytes.lastIndexOf('\n', SUMMARY_BYTES - CUT_NOTICE.length)) + CUT_NOTICE;
}

export function writeSummary(markdown: string): void {
  append('GITHUB_STEP_SUMMARY', fitSummary(markdown));
}

/** An annotation on the run as a whole. `line` has been through the sanitiser. */
export function annotation(level: 'error' | 'warning', line: string): string {
  return `::${level} title=agent-lint::${line.replaceAll('%', '%25')}\n`;
}
