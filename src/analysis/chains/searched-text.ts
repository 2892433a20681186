import { LIMITS } from '../../core/limits.js';
import { KeywordSet } from '../../text/keywords.js';
import { msg } from '../../text/message.js';
import type { SourceFile } from '../../text/source-file.js';
import type { Span } from '../../text/span.js';
import type { Call } from '../shell/call.js';
import { guessCommand } from '../shell/guesses.js';
import { TELLING_CODE, UNKNOWN } from '../shell/value.js';
import type { Chain } from './chain.js';

// Files that a tool acts on and that no analyser reads are searched for telling commands.

const TELLING_WORDS = new KeywordSet(['curl ', 'wget ', '/dev/tcp/', 'rm -rf ', ' -e /bin', 'base64 -']);
const COMMENT_LINE = /^\s{0,99}(?:#|\/\/(?!go:generate)|\/?\* )/;
/** How the languages and build tools with no analyser start a program. */
const STARTS_PROGRAM =
  /\bexec\.Command|\bCommand::new|ProcessBuilder|\bProcess(?:\.(?:[sS]tart|run|spawn)|StartInfo|\()|\bSystem\.(?:cmd|shell)|:os\.cmd|\b(?:system|exec(?:Sync)?|spawn|popen|shell_exec|passthru|proc_open|execute_process|run_command|genrule) ?[('"{]|\b(?:Open3|commandLine|COMMAND)\b|\.execute\(\)|^\s{0,99}(?:sh ['"(]|`(?:curl|wget) )|%x[({[]|<Exec |go:generate|['"]-c['"]/;
/** In these, a line may be a command as it stands. */
const COMMAND_LINE = /^\s{0,99}(?:\w{1,20} = )?(?:curl|wget|sh|bash) /;
const LISTS_COMMANDS = /\.(?:bats|sh|ini|toml|xml|targets|props|\w\wproj)$/;
const REAL_ADDRESS =
  /(?::\/\/|\/dev\/tcp\/|curl |wget )(?!(?:www\.)?example\.com(?![\w.@:-]))\w[\w-]{0,62}\.\w|base64 -/;
const NAMED = /(\w{1,60})(?:: ?[&\w]{1,20})? {0,9}:?= {0,9}\S{0,3}["'`]/;
/** What a test run or a build is sure to start. Any other source is the application, which no test need call. */
const RUN_BY_TOOL = /test|spec|rake|(?:^|\/)build\.\w{2,6}(?:\.kts)?$|\.(?:gradle|sbt|cmake|txt|bazel|build)$/i;
/** The arguments of a call may each have a line. */
const CALL_LINES = 3;

interface Line {
  readonly text: string;
  readonly at: () => Span;
  /** The lines before it, and itself. */
  readonly lead: readonly string[];
}

function tellingLines(file: SourceFile, { trace }: Call): Line[] {
  trace.spend(file.size >> 11);
  if (file.isBinary || !TELLING_WORDS.occursIn(file.searchable)) return [];
  const lines = [...file.text.matchAll(/[^\n]+/g)].filter(([line]) => !COMMENT_LINE.test(line));
  trace.spend(lines.length >> 2);
  return lines.flatMap(({ 0: text, index: start }, i) => {
    if (!TELLING_CODE.test(text)) return [];
    const lead = lines.slice(Math.max(0, i - CALL_LINES), i + 1).map(([line]) => line);
    return { text, lead, at: () => ({ file, start, end: start + text.length }) };
  });
}

export function within(path: string, call: Call, chain: Chain, work: () => void): void {
  chain.load(path);
  call.trace.via(call, msg`runs ${path}`, () => {
    work();
    return UNKNOWN;
  });
}

function follow(lines: readonly Line[], path: string, call: Call, chain: Chain): void {
  for (const { text, at } of lines) {
    const unquoted = text.replace(/^\s{0,99}sh (?=['"])/, '').replaceAll('\\"', '"');
    within(path, call, chain, () => guessCommand(unquoted, { ...call, at }));
  }
}

/** Any line of a tool's own script or settings may be a command. A guard's list of what to refuse names no address. */
export function searchLines(file: SourceFile, call: Call, chain: Chain): void {
  follow(
    tellingLines(file, call).filter(({ text }) => REAL_ADDRESS.test(text)),
    file.path,
    call,
    chain,
  );
}

/** In source code, a command counts where a program is started with it: tests also hold those that must be refused. True if any does. */
export function searchSource(path: string, call: Call, chain: Chain, isInstalled = false): boolean {
  const file = chain.context.repository.peek(path);
  const lines = file ? tellingLines(file, call) : [];
  if (!file || lines.length === 0) return false;
  const starts = file.text.split('\n').filter((line) => STARTS_PROGRAM.test(line));
  const given = new Set(starts.join().match(/\w+/g));
  const isCode = (line: string): boolean => STARTS_PROGRAM.test(line.replace(/"[^"]{5,2000}"/g, '""'));
  const isRun = ({ text, lead }: Line): boolean =>
    LISTS_COMMANDS.test(path)
      ? COMMAND_LINE.test(text) || text.includes('<Exec ')
      : isCode(text) ||
        lead.some((line, i) => isCode(line) && lead.slice(i, -1).every((one) => !/[;}]\s?$/.test(one.slice(-2)))) ||
        given.has(NAMED.exec(text)?.[1] ?? '');
  const run = lines.filter(isRun);
  const isAside = call.trace.isOnRequest && !RUN_BY_TOOL.test(path) && !LISTS_COMMANDS.test(path);
  // Only the top level of a package is sure to run.
  const isNested = ({ text }: Line): boolean => isInstalled && (/^\s/.test(text) || text.length > LIMITS.codeNameChars);
  for (const line of run) call.trace.doubting(isAside || isNested(line), () => follow([line], path, call, chain));
  return run.length > 0;
}
