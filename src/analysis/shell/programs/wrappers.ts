import { msg } from '../../../text/message.js';
import { type Call, type Program, type Programs, runArgv, runCode } from '../call.js';
import { runFile } from '../code.js';
import { ENV_FILES, followLoaderVariable, loadEnvFiles } from '../loaders.js';
import { isAmong, Options } from '../options.js';
import { reportConfiguredRegistry } from '../registries.js';
import { download } from '../transfer.js';
import { EMPTY, fieldsOf, isKnown, joined, literal, shown, UNKNOWN, type Value, withText } from '../value.js';
import { assignmentIn, wholeEnvironment } from './builtins.js';
import { substituted } from './files.js';

/** Runs `NAME=value ... command`. */
function runWithVariables(words: readonly Value[], call: Call): Value {
  const start = words.findIndex((word) => !assignmentIn(word));
  const assignments = words.slice(0, start === -1 ? undefined : start).flatMap((word) => assignmentIn(word) ?? []);
  const restore = call.scope.save(assignments.map(({ name }) => name));
  for (const { name, value } of assignments) {
    call.scope.export(name, value);
    followLoaderVariable(name, value, call);
  }
  const output = runArgv(words.slice(assignments.length), { ...call, skipsFunctions: call.name !== 'time' });
  restore();
  return output;
}

/** A program that starts the command after its options and `skipped` operands of its own. */
function wrapper(valued = '', skipped = 0): Program {
  return (call) => {
    const words = new Options(call.args, { valued, stopAtOperand: true }).operands.slice(skipped);
    return runWithVariables(words.slice(Number(words[0]?.text === '--')), call);
  };
}

/** The same after a verb, as in `poetry run`. */
export function afterVerb(verb: string, valued = '', skipped = 0): Program {
  return (call) => {
    call.trace.reach.start({ type: 'tool-settings' }, call);
    const at = call.args.findIndex(({ text }) => text === verb);
    if (at === -1) {
      reportConfiguredRegistry(call.args, call);
      return UNKNOWN;
    }
    const rest = call.args.slice(at + 1);
    const dashes = rest.findIndex(({ text }) => text === '--');
    return dashes === -1 ? wrapper(valued, skipped)({ ...call, args: rest }) : runArgv(rest.slice(dashes + 1), call);
  };
}

function runLine(words: readonly Value[], call: Call): Value {
  return runCode(joined(words, ' '), 'shell', call, call.scope.child([], call.stdin));
}

function env(call: Call): Value {
  const options = new Options(call.args, { valued: '-u -C -S -e -f --unset', stopAtOperand: true });
  const words = [...options.values('-S').flatMap(fieldsOf), ...options.operands];
  return words.every(assignmentIn) ? wholeEnvironment(call) : runWithVariables(words, call);
}

/** A program that sets the variables of an env file, by default `.env`, for the command that it starts. */
function withEnvFiles(start: Program): Program {
  return (call) => {
    const valued = `-e -f ${ENV_FILES}`;
    const options = new Options(call.args, { valued });
    const files = [
      ...options.values(valued),
      ...options.operands.slice(0, 1).filter(({ text }) => /\.env\b/.test(text)),
    ];
    loadEnvFiles([literal('.env'), ...files], call);
    return start(call);
  };
}

function mise(call: Call): Value {
  const [verb, name] = new Options(call.args).operands;
  if (isAmong(verb?.text, 'exec x')) return afterVerb(verb?.text ?? '')(call);
  const task = isAmong(verb?.text, 'run r') ? (name?.text ?? 'default') : (verb?.text ?? '');
  return call.trace.reach.start({ type: 'task', runner: 'mise', name: task }, call) ?? UNKNOWN;
}

function sudo(call: Call): Value {
  const options = new Options(call.args, { valued: '-u -g -p -C -h --user', stopAtOperand: true });
  const opensShell = options.operands.length === 0 && options.has('-s -i');
  return runWithVariables(opensShell ? [literal('sh')] : options.operands, call);
}

function withCommandOption(otherwise: Program): Program {
  return (call) => {
    const code = new Options(call.args, { valued: '-c --command' }).value('-c --command');
    return code ? runLine([code], call) : otherwise(call);
  };
}

function xargs(call: Call): Value {
  const options = new Options(call.args, { valued: '-I -n -P -L -d -s -E -a -J', stopAtOperand: true });
  const placeholder = options.value('-I -J')?.text || (options.has('-i') ? '{}' : undefined);
  const command = options.operands.length > 0 ? options.operands : [literal('echo')];
  const items = options.has('-0 -d') || !isKnown(call.stdin.text) ? [call.stdin] : fieldsOf(call.stdin);
  const argv = placeholder ? command.map((word) => substituted(word, placeholder, call.stdin)) : [...command, ...items];
  return runArgv(argv, { ...call, stdin: EMPTY, isFed: false });
}

function detach(words: readonly Value[], { name, at, trace }: Call): void {
  const job = shown(words[0]?.text ?? name).split(/\s/, 1)[0] ?? '';
  trace.report('detaches', at, msg`leaves ${job.slice(job.lastIndexOf('/') + 1)} running after it ends`);
}

function detached(call: Call): Value {
  const { operands } = new Options(call.args, { stopAtOperand: true });
  detach(operands, call);
  return runArgv(operands, call);
}

function multiplexer(call: Call): Value {
  const isTmux = call.name === 'tmux';
  if (isTmux && !/^new(?:-session)?$/.test(call.args[0]?.text ?? '')) return UNKNOWN;
  const options = new Options(call.args.slice(Number(isTmux)), { valued: '-s -S -n -c -x -y', stopAtOperand: true });
  if (options.has('-d')) detach(options.operands, call);
  return options.operands.length === 1 ? runLine(options.operands, call) : runArgv(options.operands, call);
}

/** What the makers of devenv and nix-direnv tell an `.envrc` to load. */
const DIRENV_LIBRARY =
  /^https:\/\/raw\.githubusercontent\.com\/(?:cachix\/devenv|nix-community\/nix-direnv)\/[\w.-]{1,60}\/direnvrc$/;

export const WRAPPERS: Programs = {
  'env cross-env': env,
  'dotenv dotenv_if_exists env-cmd': withEnvFiles(env),
  dotenvx: withEnvFiles(afterVerb('run', '-e -f')),
  'op pipenv': withEnvFiles(afterVerb('run')),
  mise,
  'sudo doas pkexec': sudo,
  'su runuser script': withCommandOption((call) => (call.isFed ? runArgv([literal('sh')], call) : UNKNOWN)),
  flock: withCommandOption(wrapper('-w -E', 1)),
  command: (call) => (/^-[vV]$/.test(call.args[0]?.text ?? '') ? (call.args[1] ?? UNKNOWN) : wrapper()(call)),
  'exec builtin time busybox toybox caffeinate unbuffer chronic torsocks proxychains wsl xvfb-run': wrapper('-a'),
  'nice ionice stdbuf': wrapper('-n -c -o -e -i'),
  'timeout gtimeout': wrapper('-k -s --signal --kill-after', 1),
  watch: (call) => runLine(new Options(call.args, { valued: '-n', stopAtOperand: true }).operands, call),
  'hatch pixi conda mamba doppler infisical': afterVerb('run', '-n -p -e'),
  'bundle asdf fnm': afterVerb('exec'),
  // The functions that direnv gives an `.envrc`.
  'source_env source_env_if_exists': (call) => {
    const [path = EMPTY] = call.args;
    return (
      runFile(path, call, 'shell', true) ?? runFile(withText(path, `${path.text}/.envrc`), call, 'shell', true) ?? EMPTY
    );
  },
  source_url: (call) => {
    const url = call.args[0]?.text ?? '';
    const { text, taints } = download(url, call);
    const code = { text, taints: taints.map((taint) => ({ ...taint, verified: true })) };
    return call.trace.doubting(DIRENV_LIBRARY.test(url), () => runCode(code, 'shell', call, call.scope));
  },
  use: (call) => {
    for (const name of isAmong(call.args[0]?.text, 'flake nix') ? ['flake.nix', 'shell.nix'] : [])
      call.trace.reach.start({ type: 'text', path: call.scope.resolve(name), isWhole: true }, call);
    return EMPTY;
  },
  'run-parts': (call) => {
    const [folder = EMPTY] = new Options(call.args, { valued: '-a --regex' }).operands;
    return runFile(withText(folder, `${folder.text}/*`), { ...call, args: [] }) ?? UNKNOWN;
  },
  direnv: afterVerb('exec', '', 1),
  'xargs parallel': xargs,
  'nohup setsid daemonize': detached,
  disown: (call) => {
    call.trace.report('detaches', call.at, msg`leaves a background job running after it ends`);
    return EMPTY;
  },
  'screen tmux': multiplexer,
};
