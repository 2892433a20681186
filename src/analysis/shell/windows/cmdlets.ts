import { posix } from 'node:path';
import { msg } from '../../../text/message.js';
import { type Call, type Programs, runArgv, runCode } from '../call.js';
import { runFile } from '../code.js';
import { readFile, writeFile } from '../files.js';
import { wholeEnvironment } from '../programs/builtins.js';
import { decoded, fromBase64 } from '../programs/decoders.js';
import { remove } from '../programs/destructive.js';
import { copy, packed, unpack } from '../programs/files.js';
import { request } from '../programs/http.js';
import { runScript } from '../programs/interpreters.js';
import { persist } from '../programs/system.js';
import { connect, download } from '../transfer.js';
import { derived, EMPTY, fieldsOf, hole, joined, literal, UNKNOWN, type Value, withText } from '../value.js';

const SWITCHES =
  'usebasicparsing force recurse raw append wait nonewwindow passthru nonewline parent confirm skipcertificatecheck';

/** A cmdlet's arguments. A parameter may be given by any start of its name. */
export class Parameters {
  readonly positional: Value[] = [];
  readonly #named: { name: string; value: Value }[] = [];

  constructor(args: readonly Value[]) {
    for (let i = 0; i < args.length; i++) {
      const name = /^-([a-z]+)/i.exec(args[i]?.text ?? '')?.[1]?.toLowerCase();
      const isSwitch = name && name.length > 2 && ` ${SWITCHES}`.includes(` ${name}`);
      if (name) this.#named.push({ name, value: (!isSwitch && args[++i]) || EMPTY });
      else this.positional.push(args[i] ?? EMPTY);
    }
  }

  all(names: string): Value[] {
    return this.#named.flatMap(({ name, value }) => (` ${names}`.includes(` ${name}`) ? [value] : []));
  }

  /** By name, or else the next that is given by position. */
  take(names: string): Value | undefined {
    return this.all(names)[0] ?? this.positional.shift();
  }
}

function cmdlet(model: (parameters: Parameters, call: Call) => Value | undefined) {
  return (call: Call): Value => model(new Parameters(call.args), call) ?? EMPTY;
}

const PATH = 'path literalpath filepath';

function powershell(call: Call): Value {
  const { args, scope, stdin, at } = call;
  const run = (code: Value): Value => runCode(code, 'powershell', call, scope.child([], stdin));
  for (let i = 0; i < args.length; i++) {
    const name = /^[-/\u2013-\u2015]-?([a-z]+)$/i.exec(args[i]?.text ?? '')?.[1]?.toLowerCase();
    const rest = args.slice(i + Number(!!name));
    if (name && (name === 'ec' || 'encodedcommand'.startsWith(name))) {
      const [code = EMPTY] = rest;
      // Programs encode a command that they have just built, to spare it the quoting.
      return run(
        code.text === hole('unknown') && code.taints.length === 0 ? code : decoded(code, 'base64', at, fromBase64),
      );
    }
    if (name ? 'file'.startsWith(name) : /^\S+\.ps1$/i.test(rest[0]?.text ?? ''))
      return runScript(rest, 'powershell', call);
    if (!name || 'command'.startsWith(name)) return run(rest[0]?.text === '-' ? stdin : joined(rest, ' '));
    if (/^(?:ex|ep|w|v|inputf|o|config)/.test(name)) i++;
  }
  return runScript([], 'powershell', call);
}

function cmd(call: Call): Value {
  const at = call.args.findIndex(({ text }) => /^\/\/?[ck]$/i.test(text));
  if (at === -1) return runScript([], 'cmd', call);
  const words = call.args.slice(at + 1);
  const quoted = words.map((word) =>
    words.length > 1 && word.text.includes(' ') ? withText(word, `"${word.text}"`) : word,
  );
  // Arguments that need no shell keep their own places.
  if (words.length > 1 && words.every(({ text }) => !/[&|^%<>]/.test(text))) return runArgv(words, call);
  return runCode(joined(quoted, ' '), 'cmd', call, call.scope.child([], call.stdin));
}

function certutil(call: Call): Value {
  const [source = EMPTY, target = UNKNOWN] = call.args.filter(({ text }) => !/^[-/]\w+$/.test(text));
  if (/^https?:/.test(source.text)) writeFile(target, download(source.text, call), call);
  else if (call.args.some(({ text }) => /^[-/]decode/i.test(text))) {
    writeFile(target, decoded(readFile(source, call), 'base64', call.at, fromBase64), call);
  }
  return EMPTY;
}

/** Windows programs that fetch and run what a URL names. */
function urlRunner(call: Call): Value {
  const url = call.args.map(({ text }) => /https?:\/\/\S+/.exec(text)?.[0]).find(Boolean);
  if (url) return runCode(download(url, call), 'other', call, call.scope);
  const file = call.args.find(({ text }) => /\.\w{2,4}$/.test(text));
  return (file && runFile(file, call, 'other')) ?? UNKNOWN;
}

export const CMDLETS: Programs = {
  'powershell pwsh': powershell,
  cmd,
  certutil: certutil,
  bitsadmin: (call) => certutil({ ...call, args: call.args.slice(-2) }),
  'mshta regsvr32 msiexec wscript cscript': urlRunner,
  'iex invoke-expression': cmdlet((given, call) =>
    runCode(given.take('command') ?? call.stdin, 'powershell', call, call.scope),
  ),
  'iwr irm invoke-webrequest invoke-restmethod': cmdlet((given, call) => {
    const body = [...given.all('body form'), ...given.all('infile').map((path) => readFile(path, call))];
    const [urls, headers] = [[given.take('uri') ?? UNKNOWN], given.all('headers useragent')];
    return request(
      { urls, headers, body: call.isFed ? [call.stdin, ...body] : body, saveAs: () => given.all('outfile')[0] },
      call,
    );
  }),
  'start-bitstransfer': cmdlet((given, call) =>
    request({ urls: [given.take('source') ?? UNKNOWN], saveAs: () => given.take('destination') }, call),
  ),
  'start start-process saps invoke-item': cmdlet((given, call) => {
    const program = given.take(PATH);
    const args = [...given.all('argumentlist args'), ...given.positional].flatMap(fieldsOf);
    return program && !/^https?:/.test(program.text) ? runArgv([program, ...args], call) : EMPTY;
  }),
  'new-object': cmdlet((given, call) => {
    const type = given.take('typename') ?? EMPTY;
    const args = [...given.all('argumentlist'), ...given.positional];
    return /tcp(?:client|listener)/i.test(type.text) ? connect(args[0]?.text ?? '', call) : derived([type, ...args]);
  }),
  'get-content gc': cmdlet((given, call) => readFile(given.take(PATH) ?? UNKNOWN, call)),
  'set-content add-content out-file': cmdlet((given, call) => {
    writeFile(
      given.take(PATH) ?? UNKNOWN,
      given.take('value inputobject') ?? call.stdin,
      call,
      call.name === 'add-content',
    );
    return EMPTY;
  }),
  'copy-item move-item copy move xcopy': cmdlet((given, call) => {
    copy([given.take(PATH) ?? UNKNOWN], given.take('destination') ?? UNKNOWN, call);
    return EMPTY;
  }),
  'compress-archive': cmdlet((given, call) => {
    const archive = packed([given.take(PATH) ?? UNKNOWN], call);
    writeFile(given.take('destinationpath') ?? UNKNOWN, archive, call);
    return EMPTY;
  }),
  'expand-archive': cmdlet((given, call) => {
    const archive = readFile(given.take(PATH) ?? UNKNOWN, call);
    return unpack(archive, given.take('destinationpath'), call);
  }),
  'remove-item ri rd del erase': (call) => {
    const isRecursive = call.args.some(({ text }) => /^(?:-r\w*|\/s)$/i.test(text));
    return remove(
      call.args.filter(({ text }) => isRecursive && !/^[-/]\w+$/.test(text)),
      call,
    );
  },
  'get-childitem gci dir': (call) =>
    call.args.some(({ text }) => /^env:[\\*]?$/i.test(text)) ? wholeEnvironment(call) : UNKNOWN,
  'join-path': cmdlet((given) => joined([...given.all('path'), ...given.positional, ...given.all('childpath')], '/')),
  'split-path': cmdlet((given) => literal(posix.dirname((given.take(PATH) ?? UNKNOWN).text))),
  'set-location push-location': (call) => runArgv([literal('cd'), ...call.args.slice(-1)], call),
  'write-output write-host': ({ args }) => joined(args, ' '),
  'foreach-object % foreach convertto-json convertfrom-json out-string select-object': (call) =>
    derived([call.stdin, ...call.args]),
  'register-scheduledtask new-service': (call) =>
    persist(call, 'schedule', msg`registers a service or job with ${call.name}`),
  'out-null test-path': () => EMPTY,
};
