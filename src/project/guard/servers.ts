import { join } from 'node:path';
import { ENV_OPTIONS, VALUED_OPTIONS } from '../../agents/user/installers.js';
import { Options } from '../../analysis/shell/options.js';
import { isKnown, shown, type Value } from '../../analysis/shell/value.js';
import { quoted } from '../../core/subjects/commands.js';
import { textsOf, walk } from './runs.js';
import { COMPUTED, packageSource, type Source } from './source.js';

const VARIABLE = /^(\w{1,200})=(.*)$/s;

/** A server's definition is judged as if the project held it, and the packages that it starts are fetched. */
function definedServer(server: Readonly<Record<string, unknown>>, cwd: string | undefined): Source[] {
  const words = [server.command ?? [], server.args ?? []].flat().map(String);
  const [program = '', ...args] = words;
  if (!cwd || !isKnown(program + (args.find((word) => !word.startsWith('-')) ?? ''))) return [COMPUTED];
  // Several agents hand a command with spaces in it to a shell.
  const { packages } = walk({ command: [program, ...args.map(quoted)].join(' '), cwd });
  const text = shown(JSON.stringify({ mcpServers: { server } }));
  return [{ path: join(cwd, '.mcp.json'), text }, ...packages.map(packageSource)];
}

/** `NAME COMMAND ARGS...` or `NAME URL`, with options before either, and perhaps a `--`. */
export function serverIn(args: readonly Value[], cwd: string | undefined): Source[] {
  const [operands, variables]: [string[], string[]] = [[], []];
  let [rest, url]: [readonly Value[], string | undefined] = [args, undefined];
  while (rest.length > 0 && operands.length < 2) {
    const options = new Options(rest, { valued: VALUED_OPTIONS, stopAtOperand: true });
    variables.push(...textsOf(options.values(ENV_OPTIONS)));
    url ??= options.value('--url')?.text;
    const [first] = options.operands;
    if (first) (VARIABLE.test(first.text) ? variables : operands).push(first.text);
    rest = options.operands.slice(1);
  }
  const [, command = url] = operands;
  if (command === undefined) return [];
  const env = Object.fromEntries(variables.map((text) => VARIABLE.exec(text)?.slice(1) ?? [text, '']));
  const dashes = textsOf(rest).indexOf('--');
  const words = textsOf(rest).filter((_, i) => i !== dashes);
  const server = /^(?:http|ws)s?:\/\//.test(command) ? { url: command } : { command, args: words, env };
  return definedServer(server, cwd);
}

export function serverInJson(args: readonly Value[], cwd: string | undefined): Source[] {
  try {
    return definedServer(JSON.parse(args.find(({ text }) => text.trimStart().startsWith('{'))?.text ?? ''), cwd);
  } catch {
    return [{ unknown: "the server's definition is not JSON that is written out in the command" }];
  }
}
