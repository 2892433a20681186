import { nameOf } from '../../text/paths.js';
import { type Call, type Dialect, isModelled, runArgv, runCode } from './call.js';
import { contentOnDisk } from './files.js';
import { isAmong } from './options.js';
import { programName } from './paths.js';
import { SHELLS } from './shebang.js';
import { EMPTY, FURTHER, isWhollyUnknown, literal, TELLING_CODE, taintIn, type Value } from './value.js';

// What a filter or program that is not modelled may have made of the text that it was given.

/** Runs a telling text from its first telling word on: whole, and up to the quote that may end it. */
export function guessCommand(text: string, call: Call): void {
  const { scope, trace } = call;
  const start = /curl|wget|\b(?:nc|ncat|socat|rm|echo|printf|cat|bash|sh) /.exec(text)?.index ?? 0;
  const quote = /["'](?=[^"']*$)/.exec(text.slice(Math.max(0, start - 200), start))?.[0];
  const rest = text.slice(start);
  for (const code of new Set([rest, quote ? (rest.split(quote, 1)[0] ?? '') : rest]))
    trace.tentatively(() => runCode(literal(code), 'shell', call, scope.child([], EMPTY)));
}

/** Runs the commands from which some code was made. */
export function followLostCode({ taints }: Value, call: Call): void {
  for (const { kind, name } of taints) {
    if (kind === 'code-text' && name === FURTHER) call.trace.cut('shellListItems', call.at);
    else if (kind === 'code-text') guessCommand(name, call);
  }
}

/** Runs the scripts whose paths went into `path`, unless it has another name. */
export function followLostPaths(path: Value, call: Call, dialect?: Dialect, sourced?: boolean): Value | undefined {
  const own = nameOf(path.text);
  let output: Value | undefined;
  for (const { kind, name } of path.taints) {
    if (kind === 'file' && dialect && !sourced && isWhollyUnknown(own) && !call.trace.isOnRequest)
      call.trace.reach.start({ type: 'listed', path: name }, call);
    if (kind !== 'path-text' || !(isWhollyUnknown(own) || own === nameOf(name))) continue;
    // A project's own tools search all of it for their tests.
    if (call.trace.isOnRequest && /\*\*\/\*$|test[^/]{0,100}$/.test(name)) continue;
    if (name === FURTHER) call.trace.cut('shellListItems', call.at);
    else output = call.trace.reach.start({ type: 'file', path: name, dialect, sourced }, call) ?? output;
  }
  return output;
}

const TAKES_COMMAND = /^(?:-[cx]|--(?:run|exec|command|cmd|shell)|foreach)$/;
const LEADS_COMMAND = /^(?:[\w=-]{0,40}(?:exec|command|cmd|run|program)[= ]|!|\.(?:shell|system) |[\d$]{0,9}e )/i;
const SEARCHERS = 'grep egrep fgrep rg ag echo printf test [ case';

/** Many programs take a command in an option. */
export function runCommandArguments(call: Call): void {
  const { name, args } = call;
  args.forEach(({ text }, i) => {
    if (text.length < 12 || !TELLING_CODE.test(text) || isAmong(name, SEARCHERS)) return;
    const lead = LEADS_COMMAND.exec(text)?.[0] ?? '';
    const isOption = TAKES_COMMAND.test(args[i - 1]?.text ?? '') && (name === 'git' || !isModelled(name, call));
    const command = text.slice(lead.length);
    if ((lead || isOption) && isModelled(programName(command.split(' ', 1)[0] ?? ''), call))
      guessCommand(command, call);
  });
}

/** These run their command on another machine. */
const REMOTE = 'vagrant multipass limactl lima lxc incus adb oc fly flyctl heroku railway orb colima devcontainer sbx';

/** A program of which nothing is known may be one more that starts the shell after its own options. */
export function runInnerShell(call: Call): Value | undefined {
  const { name, args, stdin, trace } = call;
  const at = args.findIndex(({ text }) => text.length < 20 && isAmong(programName(text), SHELLS));
  const isFed =
    at === args.length - 1 && call.isFed && taintIn(stdin, 'download') && !args[at - 1]?.text.startsWith('-');
  const next = at === -1 ? undefined : args[at + 1]?.text;
  const isGiven =
    next !== undefined &&
    (/^-[a-z]{0,4}c$/.test(next) || (!args[at - 1]?.text.startsWith('-') && contentOnDisk(next, call)));
  if (at === -1 || !(isFed || isGiven)) return undefined;
  const run = (): Value => runArgv(args.slice(at), call);
  return isAmong(name, REMOTE) ? trace.inContainer(run) : run();
}
