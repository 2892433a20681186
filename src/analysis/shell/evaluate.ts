import { msg } from '../../text/message.js';
import { type Call, type Dialect, hasFrontEnd, type Interpreter } from './call.js';
import { followSources, reportUntrustedCode } from './code.js';
import { dispatch, modelOf } from './dispatch.js';
import { contentOnDisk, spill } from './files.js';
import type { Frame } from './frame.js';
import { followLostCode } from './guesses.js';
import { reportHandedDownload } from './handed.js';
import { runShell } from './interpreter.js';
import { evaluatesText, productOf, runOneLiner, savesFiles, startsPrograms } from './one-liners.js';
import { withoutNuls } from './readings.js';
import type { Scope } from './scope.js';
import { asPrinted, printsSettings, reportOpaqueCode, reportPrintedCode, reportSplicedCode } from './unread.js';
import {
  asCode,
  derived,
  EMPTY,
  isExact,
  isKnown,
  isWhollyUnknown,
  literal,
  TOO_MANY,
  taintIn,
  UNKNOWN,
  type Value,
  withHolesAs,
  without,
} from './value.js';
import { runBatch } from './windows/batch.js';
import { runPowerShell } from './windows/powershell.js';

export const FRONT_ENDS = { shell: runShell, powershell: runPowerShell, cmd: runBatch };

const UNKNOWN_STATEMENT =
  /; ?\uFFFC\w{0,99}\uFFFB\s{0,9}(?:;|$)|^\uFFFC\w{0,99}\uFFFB[;\n]|\n\uFFFC\w{0,99}\uFFFB\s{0,9}$/;
const GIT_HISTORY = /^the output of git (?!diff)/;

function evaluate({ otherwise = [], ...code }: Value, dialect: Dialect, call: Call, scope: Scope): Value {
  const { at, trace } = call;
  trace.computedRuns++;
  // A language with no analyser is only searched for telling commands, and those of the lost values are kept.
  if (dialect === 'other') code.text = code.text.replaceAll(TOO_MANY, UNKNOWN.text);
  // The same goes for a value within a string of inline code.
  if (!hasFrontEnd(dialect) && code.text.includes(TOO_MANY)) {
    code.text = code.text.replace(/'[^'\n]{0,2000}'/g, (string) => string.replaceAll(TOO_MANY, UNKNOWN.text));
    followLostCode(code, call);
  }
  for (const text of otherwise)
    trace.tentatively(() => scope.branch(() => evaluate({ ...code, text }, dialect, call, scope)));
  const file = taintIn(code, 'file');
  if (file && code.taints.length === 1 && code.text.trim() === (trace.reach.read(file.name) ?? UNKNOWN.text).trim()) {
    const output = trace.reach.start({ type: 'file', path: file.name, dialect }, { ...call, stdin: EMPTY });
    if (output) return output;
  }
  const isOpaque = isWhollyUnknown(code.text);
  // A downloaded version number inside a command is data, unless the code goes on to evaluate it.
  const isData =
    !isOpaque && (hasFrontEnd(dialect) || !(evaluatesText(code.text) || UNKNOWN_STATEMENT.test(code.text)));
  reportUntrustedCode(isData ? without(code, 'download', 'socket') : code, call);
  followSources(code, isOpaque, call);
  if (isOpaque || hasFrontEnd(dialect)) followLostCode(code, call);
  if (isOpaque && code.taints.length > 0 && code.taints.every(({ kind }) => kind === 'rewritten'))
    trace.reportProblem(at, msg`it runs text that a pattern has rewritten`);
  if (isOpaque && code.taints.some(({ name }) => GIT_HISTORY.test(name)))
    trace.reportProblem(at, msg`it runs text from the repository's history`);
  if (isOpaque && !taintIn(code, 'download') && !taintIn(code, 'input'))
    trace.reach.start({ type: 'stray', path: code.text.trim() }, call);
  if (isOpaque) reportOpaqueCode(code, call);
  else if (!isKnown(code.text) && (isData || !reportPrintedCode(code, call, true))) reportSplicedCode(code, call);
  if (isOpaque) return UNKNOWN;
  const source = asCode(code, at);
  if (hasFrontEnd(dialect)) {
    const frame: Frame = {
      source: withoutNuls(source),
      holeTaints: without(code, 'decoded', 'input', 'code-text').taints,
      isVerbatim: isExact(code) && scope !== call.scope,
      scope,
      trace,
    };
    const run = (): Value => trace.nested(at, () => FRONT_ENDS[dialect](frame));
    return isKnown(code.text) ? run() : trace.tentatively(run);
  }
  if (evaluatesText(code.text)) {
    const given = call.args.map((argument) => contentOnDisk(argument.text, call) ?? argument);
    const strings = code.text.split(/["']/);
    trace.spend(strings.length);
    const named = strings.flatMap((path) => (path && contentOnDisk(path, call)) || []);
    reportUntrustedCode(without(derived([call.stdin, ...given, ...named]), 'input'), call);
  }
  if (dialect === 'other' && startsPrograms(code.text)) reportHandedDownload(call);
  if (dialect === 'other') runOneLiner(source, call);
  else {
    const text = withHolesAs(code.text, (_, length) => '_'.repeat(length));
    trace.reach.start({ type: 'code', language: dialect, text: { ...source, text } }, call);
  }
  if (call.isFed && savesFiles(code.text)) spill(call.stdin, call);
  const output = derived([
    call.isFed || code.text.includes('stdin') ? call.stdin : EMPTY,
    productOf(code.text, call),
    literal(code.text),
  ]);
  return asPrinted(output, call, printsSettings(code.text));
}

export const INTERPRETER: Interpreter = { dispatch, evaluate, modelOf };
