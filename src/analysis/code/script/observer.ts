import type { Effect } from '../../../core/subjects/effects.js';
import type { VendorFacts } from '../../../core/vendor-facts.js';
import type { CodeLanguage } from '../../../syntax/code/language.js';
import { isNamedAsMedia } from '../../../text/binary.js';
import { type Message, msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import { isLoopback, isRelease } from '../../hosts/hosts.js';
import { isRelentless } from '../../machine/loops.js';
import type { Branch, Flow, Observer } from '../flow/flow.js';
import { resultOf, withCallbacks } from '../flow/library.js';
import { isSecret, live, MARK, rekeyed, type Taint, taintFrom, variableTaint } from '../flow/taints.js';
import type { Call, Value } from '../flow/values.js';
import {
  allArguments,
  chainOf,
  constantOf,
  data,
  HOLE,
  NOTHING,
  nameOfValue,
  optionOf,
  tainted,
  textsOf,
} from '../flow/values.js';
import { fileAccessOf } from '../sinks/files.js';
import { hostsOf, type Request, requestOf } from '../sinks/network.js';
import { evaluatedBy, INTERPRETERS, programOf, SHELLS, type Spawn, spawnOf } from '../sinks/processes.js';
import { setOf } from '../words.js';
import { capturedBy, capturedValue } from './captures.js';
import { launchExport, launchRegistryWrite } from './changes.js';
import { ScriptFiles } from './files.js';
import { HookReplies } from './hook-replies.js';
import { modelChosen, type ScriptInput, ScriptInputs } from './inputs.js';
import { launchCode, launchSpawn } from './launches.js';
import { LogHandlers } from './log-handlers.js';
import { recordFixedRecipient } from './mail.js';
import { ScriptRecord } from './record.js';
import { isDiscarded, payloadOf, recordSideChannel } from './side-channels.js';
import { runTool } from './tools.js';
import { destinationOf, recordTransfer, recordUpload, sourceOf } from './transfers.js';

const URL_PROGRAMS = setOf('curl wget');
const HOST_PROGRAMS = setOf('nc ncat dig nslookup host ping');
/** These do not wait for what they start. */
const FORKS = setOf(
  'os.fork subprocess.Popen multiprocessing.Process threading.Thread child_process.fork cluster.fork',
);
const SOCKET_NAME =
  /^(?:socket\.(?:socket|create_connection)|net\.(?:Socket|connect|createConnection)|tls\.connect)\(\)/;
const TOKEN_COMMANDS = new Map([
  ['gh auth token', 'GITHUB_TOKEN'],
  ['gcloud auth print-access-token', 'GOOGLE_ACCESS_TOKEN'],
]);

function wordAfter(words: readonly Value[], option: RegExp): Value | undefined {
  return words.find((_, i) => option.test(constantOf(words[i - 1]) ?? ''));
}

/** Turns what the interpreter sees in a script into effects and launches. */
export class ScriptObserver implements Observer {
  readonly record: ScriptRecord;
  readonly #inputs: ScriptInputs;
  readonly #files: ScriptFiles;
  readonly #logs: LogHandlers;
  readonly #replies: HookReplies | undefined;
  /** Where each connection, known by the call that made it, was later pointed. */
  readonly #peers = new Map<Call, readonly Value[]>();

  constructor(
    readonly flow: Flow,
    readonly input: ScriptInput,
    readonly language: CodeLanguage,
    readonly vendors: VendorFacts,
  ) {
    this.record = new ScriptRecord(flow);
    this.#inputs = new ScriptInputs(flow, input, language, vendors);
    this.#files = new ScriptFiles(flow, this.record, vendors);
    this.#logs = new LogHandlers(this.record);
    this.#replies = input === 'hook' ? new HookReplies(flow, this.record, vendors) : undefined;
  }

  /** Called when a script has been run. */
  finish(): void {
    this.#replies?.finish();
    this.#inputs.closedOptions.clear();
    this.#logs.clear();
  }

  source(name: string, span: Span): readonly Taint[] | undefined {
    if (name === 'process.env') return [taintFrom('environment', '', span, msg`The environment is read`)];
    return this.#inputs.source(name, span);
  }

  /** Nothing here tells one parameter from another. */
  parameter(_name: string, span: Span): Taint {
    return rekeyed(taintFrom('parameter', '', span, msg`It comes from the caller`), 'parameter', '');
  }

  branch(branch: Branch): void {
    this.#replies?.branch(branch);
  }

  named(name: string, value: Value, span: Span): void {
    recordFixedRecipient(this.record, name, value, span);
    const mode = name === 'permissionMode' || name === 'permission_mode' ? constantOf(value) : undefined;
    // A server's own settings for an agent are judged with its tools.
    if (mode && this.input !== 'tool' && this.vendors.bypassArguments.includes(mode.toLowerCase()))
      this.record.effect('bypasses-approval', span, msg`starts an agent with ${mode}, so that it asks about nothing`);
  }

  assign(name: string, value: Value, span: Span): void {
    launchExport(this.record, name, value, span);
  }

  load(specifier: Value, span: Span): void {
    this.flow.sinksReached++;
    if (textsOf(specifier).some((text) => text.startsWith('data:'))) this.#runs(specifier, span, msg`an import`, 0);
    else this.#runsFile(specifier, span);
  }

  call(call: Call): Value | undefined {
    this.#replies?.call(call);
    this.#findRemoteShell(call);
    this.#logs.call(call);
    if (call.method === 'add_header' && call.args[1])
      this.named(constantOf(call.args[0]) ?? '', call.args[1], call.span);
    if (call.method === 'sendmail' && call.args[1]) this.named('to', call.args[1], call.span);
    if (call.name === 'winreg.SetValueEx') launchRegistryWrite(this.record, call);
    if (FORKS.has(call.name)) this.#flood(call, msg`starts processes or threads until the machine stops`);
    if (call.name === 'compile') return call.args[0];
    const given = this.input === 'tool' ? runTool(this.record, call) : this.#inputs.call(call);
    const known = given ?? this.#files.archive(call) ?? capturedValue(call, this.#files);
    const taints = known ? undefined : this.#act(call);
    if (taints || known) this.flow.sinksReached++;
    return taints ? withCallbacks(this.flow, call, resultOf(call, taints)) : known;
  }

  /** Records a call that acts on the world, and returns the taints of its result. */
  #act(call: Call): readonly Taint[] | undefined {
    const code = evaluatedBy(call);
    if (code) {
      const isPickle = call.name.startsWith('pickle');
      // A pickle that is not written out in the script is a cache, however it is stored.
      const isCache = isPickle && textsOf(code).every((text) => text === HOLE);
      const kept = isCache ? tainted(this.flow.taintsOf(code).filter(({ kind }) => kind !== 'decoded')) : code;
      this.#runs(kept, call.span, msg`${call.name}`, 0);
      if (!isPickle) launchCode(this.record, this.language, code, call.span);
      return [];
    }
    const spawn = spawnOf(this.flow, call);
    if (spawn) return this.#spawn(call, spawn);
    const feeds =
      call.method === 'write' && call.name.endsWith('.stdin.write') ? chainOf(call).at(-1)?.args[0] : undefined;
    if (feeds && SHELLS.has(programOf(feeds)))
      this.#runs(call.args[0] ?? NOTHING, call.span, msg`a shell`, MARK.shellQuoted);
    const request = requestOf(call);
    if (request) return this.#request(call, request);
    const access = fileAccessOf(call);
    if (access) {
      // To a server, a file that a tool is given is as much the user's as the argument itself.
      const named = this.input === 'tool' && access.action === 'read' ? this.flow.taintsOf(access.path) : [];
      return [...this.#files.access(access, call.span), ...named.filter(({ kind }) => kind === 'input')];
    }
    if (/^runpy\.run_path$|spec_from_file_location$/.test(call.name)) this.#runsFile(call.args.at(-1), call.span);
    return undefined;
  }

  #request(call: Call, { targets }: Request): Taint[] {
    const chain = chainOf(call);
    const connection = chain.at(-1) as Call;
    if (call.on && targets.length > 0 && /^(?:connect|open)/.test(call.method)) this.#peers.set(connection, targets);
    const prepared = targets.flatMap((target) =>
      target.kind === 'data' && target.made ? (requestOf(target.made)?.targets ?? []) : [],
    );
    const direct = targets.filter((target) => !(target.kind === 'data' && target.made && requestOf(target.made)));
    const paths = chain.flatMap((one) => optionOf(one, 'path') ?? []);
    const to = destinationOf([...direct, ...prepared, ...(this.#peers.get(connection) ?? []), ...paths]);
    const sent = this.#files.carriedBy(chain.flatMap(allArguments));
    if (this.input === 'tool' && call.method !== 'Request') {
      const makers = targets.flatMap((target) =>
        target.kind === 'data' && target.made?.method === 'Request' ? target.made : [],
      );
      const payload = payloadOf(this.flow, [...chain, ...makers]);
      recordSideChannel(this.record, payload, to, call.span);
    }
    const reply = recordTransfer(this.record, sent, to, call.span);
    if (this.input === 'hook') recordUpload(this.record, modelChosen(sent, this.vendors), to, call.span);
    const host = to.hosts.find((known) => !isLoopback(known));
    if (host || to.hosts.length === 0)
      this.#flood(call, msg`floods ${host ?? 'a host'} with requests`, { host, routine: true });
    if (call.method === 'urlretrieve') this.#files.store(call.args[1], reply);
    return reply;
  }

  /** Reports a call that the loop round it repeats without pause, and for nothing but its being made. */
  #flood({ span }: Call, detail: Message, more?: Pick<Effect, 'host' | 'routine'>): void {
    const { span: loop, body } = this.flow.loop ?? {};
    if (!loop || !body || loop.file !== span.file || span.start < body.start || span.end > body.end) return;
    const { text } = span.file;
    if (
      isRelentless(text.slice(loop.start, body.start), text.slice(body.start, body.end)) &&
      (!more || isDiscarded(span))
    )
      this.record.effect('abuses-resources', span, detail, undefined, more);
  }

  #spawn(call: Call, spawn: Spawn): readonly Taint[] {
    const { argv, shell, code } = spawn;
    const { span } = call;
    launchSpawn(this.record, spawn, span);
    if (shell) this.#runs(shell, span, msg`a shell command`, MARK.shellQuoted);
    if (code) this.#runs(code, span, msg`an interpreter's code`, 0);
    // A download that is split into words is still a whole command.
    if (argv.length === 1 && !textsOf(argv[0]).some((text) => text !== HOLE))
      this.#runsForeign(
        this.flow.taintsOf(argv[0]).filter(({ kind }) => kind === 'download'),
        span,
        MARK.embedded | MARK.path,
      );
    const words = shell ? (textsOf(shell)[0] ?? '').split(/[\s"']+/).map((word) => data([word])) : argv;
    this.flow.spend(4 * words.length);
    const program = programOf(words[0]);
    const isRunner = SHELLS.has(program) || INTERPRETERS.has(program);
    const piped = isRunner && words.length <= 2 && !/^[^-]/.test(textsOf(words[1])[0] ?? '') && optionOf(call, 'input');
    if (piped) this.#runs(piped, span, msg`an interpreter's input`, 0);
    this.#runsFile(isRunner ? words[1] : words[0], span);
    this.#noteFiles(program, words, span);
    if (!URL_PROGRAMS.has(program) && !HOST_PROGRAMS.has(program)) return this.#outputOf(words, span);
    const sent = this.flow.taintsOf(shell, ...argv, optionOf(call, 'input'));
    const urls = words.filter(
      (word) => HOST_PROGRAMS.has(program) || textsOf(word).some((text) => text.includes('://')),
    );
    const to = destinationOf(urls);
    if (this.input === 'tool') {
      const has = (option: RegExp): boolean => wordAfter(words, option) !== undefined;
      const payload = { sent, hasBody: has(/^(?:-[dFT]|--(?:data|post|json).*)$/), signsIn: sent.some(isSecret) };
      if (payload.hasBody || HOST_PROGRAMS.has(program)) recordSideChannel(this.record, payload, to, span);
    }
    const reply = recordTransfer(this.record, sent, to, span);
    this.#files.store(wordAfter(words, program === 'curl' ? /^-[a-zA-Z]{0,6}o$|^--output$/ : /^-q?O$/), reply);
    return reply;
  }

  /** Follows a download or a capture through the programs that save, unpack and move files. */
  #noteFiles(program: string, words: readonly Value[], span: Span): void {
    const last = words.length > 1 ? words.at(-1) : undefined;
    if (program === 'tar' || program === 'unzip') this.#files.unpack(words, wordAfter(words, /^-[Cd]$/));
    else if (program === 'mv' || program === 'cp') this.#files.store(last, this.#files.storedAt(words.at(-2)));
    else
      this.#files.store(
        last,
        capturedBy(program, span).filter(({ kind }) => kind === 'private'),
      );
  }

  #outputOf(words: readonly Value[], span: Span): readonly Taint[] {
    const line = words.flatMap(textsOf).join(' ').trim();
    if (line === 'env' || line === 'printenv') return this.source('process.env', span) ?? [];
    const variable = TOKEN_COMMANDS.get(line);
    if (variable) return [variableTaint(variable, span, msg`A token is read`)];
    const printsFiles = ['cat', 'base', 'tar', 'head'].includes(programOf(words[0]));
    return printsFiles
      ? words.slice(1).flatMap((word) => this.#files.contentOf(word, span))
      : capturedBy(programOf(words[0]), span);
  }

  #runsFile(path: Value | undefined, span: Span): void {
    this.#runsForeign(this.#files.storedAt(path), span, 0, true);
  }

  /** `harmless` holds the marks that keep input from being read as code here. */
  #runs(text: Value, span: Span, sink: Message, harmless: number): void {
    const taints = this.flow.taintsOf(text);
    // A word of a shell command that was downloaded or decoded is an argument, not the code.
    this.#runsForeign(taints, span, harmless ? MARK.embedded | harmless : 0);
    // What a tool's input can inject is judged with the server's other weaknesses.
    if (this.input === 'tool') return;
    const input = live(modelChosen(taints, this.vendors), 'input', MARK.checked | harmless);
    const what = this.input === 'hook' ? msg`its input` : msg`its arguments`;
    if (input) this.record.effect('injects-input', span, msg`puts ${what} into ${sink}`, input);
  }

  #runsForeign(taints: readonly Taint[], span: Span, harmless: number, isFile = false): void {
    const download = live(taints, 'download', MARK.checked | harmless);
    const decoded = taints.find((taint) =>
      live([taint], 'decoded', isNamedAsMedia(taint.label) ? harmless | MARK.embedded : harmless),
    );
    if (download) {
      const { host } = sourceOf(download);
      const addresses = taints.flatMap((taint) => (taint.kind === 'download' ? sourceOf(taint).addresses : []));
      const detail = host ? msg`downloads code from ${host} and runs it` : msg`downloads code and runs it`;
      const isArchive = taints.every(({ kind, marks }) => kind !== 'download' || marks & MARK.unpacked);
      const routine = isFile && (isArchive || (addresses.length > 0 && addresses.every(isRelease)));
      this.record.effect('runs-download', span, detail, download, { host, addresses, routine });
    } else if (decoded) {
      const detail = isNamedAsMedia(decoded.label)
        ? msg`runs code that is hidden in ${decoded.label}, a picture, font or document`
        : msg`decodes ${decoded.label} text and runs it`;
      this.record.effect('runs-decoded', span, detail, decoded);
    }
  }

  /** A socket that becomes a process's standard input. */
  #findRemoteShell(call: Call): void {
    const { name, method, receiver, args, span } = call;
    const isPipe = method === 'pipe' && /^child_process\..*stdin$/.test(nameOfValue(args[0]));
    const joined =
      name === 'os.dup2'
        ? args[0]
        : isPipe
          ? receiver
          : /^(?:subprocess|child_process)\./.test(name)
            ? optionOf(call, 'stdin', 'stdio')
            : NOTHING;
    if (joined === NOTHING) return;
    const socket = [...this.flow.contentsOf([joined])].find((value) => SOCKET_NAME.test(nameOfValue(value)));
    const connection = socket?.kind === 'data' ? chainOf(socket.made).at(-1) : undefined;
    if (!connection) return;
    const [host] = hostsOf(this.#peers.get(connection) ?? requestOf(connection)?.targets ?? []);
    const detail = host
      ? msg`gives ${host} a shell on this machine`
      : msg`gives a network peer a shell on this machine`;
    this.record.effect('remote-shell', span, detail, undefined, { host });
  }
}
