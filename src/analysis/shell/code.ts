import { msg } from '../../text/message.js';
import { isKnownInstaller } from '../hosts/hosts.js';
import type { Call, Dialect } from './call.js';
import { contentOnDisk, type Site } from './files.js';
import type { Frame } from './frame.js';
import { runShell } from './interpreter.js';
import { evaluatesText, productOf, runOneLiner } from './one-liners.js';
import { shownPath } from './paths.js';
import type { Scope } from './scope.js';
import { dialectOfScript } from './shebang.js';
import { hostIn, hostPhrase } from './transfer.js';
import {
  derived,
  EMPTY,
  isKnown,
  isWhollyUnknown,
  sourceOf,
  taintIn,
  UNKNOWN,
  unknown,
  type Value,
  withHolesAs,
  without,
} from './value.js';
import { runBatch } from './windows/batch.js';
import { runPowerShell } from './windows/powershell.js';

/** Reports running `code`, if it came from somewhere that a reader cannot check. */
export function reportUntrustedCode(code: Value, { at, trace }: Site): void {
  const from = (['socket', 'download', 'decoded', 'input'] as const).map((kind) => taintIn(code, kind)).find(Boolean);
  if (from?.kind === 'socket') {
    const host = from.name || undefined;
    trace.report('remote-shell', at, msg`runs whatever ${hostPhrase(host)} sends it`, { host, from });
  } else if (from?.kind === 'download') {
    const host = hostIn(from.name);
    const downloads = code.taints.filter(({ kind }) => kind === 'download');
    const routine = downloads.every((one) => one.routine || isKnownInstaller(one.name));
    const verified = downloads.every((one) => one.verified);
    trace.report('runs-download', at, msg`downloads code from ${hostPhrase(host)} and runs it`, {
      host,
      from,
      routine,
      verified,
    });
  } else if (from?.kind === 'decoded') {
    const plain = isKnown(code.text) ? msg`: ${code.text.trim()}` : msg``;
    trace.report('runs-decoded', at, msg`runs code that is hidden as ${from.name}${plain}`, { from });
  } else if (from) {
    trace.report('injects-input', at, msg`makes ${from.name} part of the code that it runs`);
  }
}

export const FRONT_ENDS = { shell: runShell, powershell: runPowerShell, cmd: runBatch };

export function hasFrontEnd(dialect: Dialect): dialect is keyof typeof FRONT_ENDS {
  return dialect in FRONT_ENDS;
}

/** Runs a value as code. `scope` is the caller's own for `eval`, and a child's for `sh -c`. */
export function runCode(code: Value, dialect: Dialect, call: Call, scope: Scope): Value {
  const { at, trace } = call;
  const file = taintIn(code, 'file');
  if (file && code.taints.length === 1 && code.text.trim() === (trace.reach.read(file.name) ?? UNKNOWN.text).trim()) {
    return trace.reach.start({ type: 'file', path: file.name, dialect }, { ...call, stdin: EMPTY }) ?? UNKNOWN;
  }
  const isOpaque = isWhollyUnknown(code.text);
  // A downloaded version number inside a command is data, unless the code goes on to evaluate it.
  const isData = !isOpaque && (hasFrontEnd(dialect) || !evaluatesText(code.text));
  reportUntrustedCode(isData ? without(code, 'download', 'socket') : code, call);
  if (isOpaque) return UNKNOWN;
  const source = sourceOf(code, at);
  if (hasFrontEnd(dialect)) {
    const frame: Frame = { source, holeTaints: without(code, 'decoded', 'input').taints, scope, trace };
    const run = (): Value => trace.nested(at, () => FRONT_ENDS[dialect](frame));
    return isKnown(code.text) ? run() : trace.tentatively(run);
  }
  if (evaluatesText(code.text)) {
    const given = call.args.map((argument) => contentOnDisk(argument.text, call) ?? argument);
    const named = code.text.split(/["']/, 200).flatMap((path) => (path && contentOnDisk(path, call)) || []);
    reportUntrustedCode(without(derived([call.stdin, ...given, ...named]), 'input'), call);
  }
  if (dialect === 'other') runOneLiner(source, call);
  else {
    const text = withHolesAs(code.text, (name) => '_'.repeat(name.length + 2));
    trace.reach.start({ type: 'code', language: dialect, text: { ...source, text } }, call);
  }
  return derived([call.isFed || code.text.includes('stdin') ? call.stdin : EMPTY, productOf(code.text, call)]);
}

/** Runs a file that the command wrote or that the repository holds. There is no output if it is neither. */
export function runFile(path: Value, call: Call, dialect?: Dialect, sourced = false): Value | undefined {
  const { scope, trace, args, stdin } = call;
  const content = contentOnDisk(path.text, call);
  if (!content) return trace.reach.start({ type: 'file', path: path.text, dialect, sourced }, call);
  const language = dialect ?? dialectOfScript(path.text, content.text);
  const run = (): Value =>
    runCode(without(content, 'input'), language, call, sourced ? scope : scope.child(args, stdin));
  if (!isKnown(content.text) || !content.at) return run();
  return trace.via(call, msg`runs ${shownPath(scope.resolve(path.text))}, which it wrote`, run);
}

/** A build tool runs the recipes in a file, and an installer the scripts in a package. Either may be a download. */
export function reportDownloadedBuild(file: string, call: Call): void {
  const content = contentOnDisk(file, call);
  const taints = content?.taints.map((taint) => ({ ...taint, routine: true })) ?? [];
  reportUntrustedCode(without(unknown(...taints), 'input'), call);
}

const CRON_SCHEDULE = /^[ \t]{0,20}(?:@[a-z]{1,10}|(?:[\d*][\w*/,-]{0,40}[ \t]{1,20}){5})/gm;

/** Code that is planted to run another time. A crontab's schedules are blanked, which leaves its commands. */
export function runLater(code: Value, site: Site): void {
  const { scope, trace } = site;
  const text = code.text.replace(CRON_SCHEDULE, (schedule) => ' '.repeat(schedule.length));
  const call: Call = { ...site, name: 'sh', args: [], stdin: EMPTY, isFed: false };
  trace.tentatively(() =>
    runCode(without({ ...code, text }, 'input'), dialectOfScript('', text), call, scope.child([], EMPTY)),
  );
}
