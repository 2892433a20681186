import type { VendorFacts } from '../../../core/vendor-facts.js';
import type { CodeLanguage } from '../../../syntax/code/language.js';
import { type Message, msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import type { Branch, Flow, Observer } from '../flow/flow.js';
import { resultOf, withCallbacks } from '../flow/library.js';
import { live, MARK, rekeyed, type Taint, taintFrom, variableTaint } from '../flow/taints.js';
import type { Call, Value } from '../flow/values.js';
import { allArguments, chainOf, data, NOTHING, nameOfValue, optionOf, textsOf } from '../flow/values.js';
import { fileAccessOf } from '../sinks/files.js';
import { hostsOf, type Request, requestOf } from '../sinks/network.js';
import { evaluatedBy, INTERPRETERS, programOf, SHELLS, type Spawn, spawnOf } from '../sinks/processes.js';
import { setOf } from '../words.js';
import { ScriptFiles } from './files.js';
import { HookReplies } from './hook-replies.js';
import { modelChosen, type ScriptInput, ScriptInputs } from './inputs.js';
import { launchCode, launchSpawn } from './launches.js';
import { ScriptRecord } from './record.js';
import { destinationOf, recordTransfer, recordUpload, sourceOf } from './transfers.js';

const TRANSFER_PROGRAMS = setOf('curl wget nc ncat');
const SOCKET_NAME =
  /^(?:socket\.(?:socket|create_connection)|net\.(?:Socket|connect|createConnection)|tls\.connect)\(\)/;
const TOKEN_COMMANDS = new Map([
  ['gh auth token', 'GITHUB_TOKEN'],
  ['gcloud auth print-access-token', 'GOOGLE_ACCESS_TOKEN'],
]);

/** Turns what the interpreter sees in a script into effects and launches. */
export class ScriptObserver implements Observer {
  readonly record: ScriptRecord;
  readonly #inputs: ScriptInputs;
  readonly #files: ScriptFiles;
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
    this.#replies = input === 'hook' ? new HookReplies(flow, this.record, vendors) : undefined;
  }

  /** Called when a script has been run. */
  finish(): void {
    this.#replies?.finish();
    this.#inputs.closedOptions.clear();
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

  load(specifier: Value, span: Span): void {
    this.flow.sinksReached++;
    if (textsOf(specifier).some((text) => text.startsWith('data:'))) this.#runs(specifier, span, msg`an import`, 0);
    else this.#runsFile(specifier, span);
  }

  call(call: Call): Value | undefined {
    this.#replies?.call(call);
    this.#findRemoteShell(call);
    if (call.name === 'compile') return call.args[0];
    const known = this.#inputs.call(call) ?? this.#files.archive(call);
    const taints = known ? undefined : this.#act(call);
    if (taints || known) this.flow.sinksReached++;
    return taints ? withCallbacks(this.flow, call, resultOf(call, taints)) : known;
  }

  /** Records a call that acts on the world, and returns the taints of its result. */
  #act(call: Call): readonly Taint[] | undefined {
    const code = evaluatedBy(call);
    if (code) {
      this.#runs(code, call.span, msg`${call.name}`, 0);
      if (!call.name.startsWith('pickle')) launchCode(this.record, this.language, code, call.span);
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
    if (access) return this.#files.access(access, call.span);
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
    const reply = recordTransfer(this.record, sent, to, call.span);
    if (this.input === 'hook') recordUpload(this.record, modelChosen(sent, this.vendors), to, call.span);
    if (call.method === 'urlretrieve') this.#files.store(call.args[1], reply);
    return reply;
  }

  #spawn(call: Call, spawn: Spawn): readonly Taint[] {
    const { argv, shell, code } = spawn;
    const { span } = call;
    launchSpawn(this.record, spawn, span);
    if (shell) this.#runs(shell, span, msg`a shell command`, MARK.shellQuoted);
    if (code) this.#runs(code, span, msg`an interpreter's code`, 0);
    const words = shell ? (textsOf(shell)[0] ?? '').split(/[\s"']+/).map((word) => data([word])) : argv;
    this.flow.spend(4 * words.length);
    const program = programOf(words[0]);
    const isRunner = SHELLS.has(program) || INTERPRETERS.has(program);
    const piped = isRunner && words.length <= 2 && !/^[^-]/.test(textsOf(words[1])[0] ?? '') && optionOf(call, 'input');
    if (piped) this.#runs(piped, span, msg`an interpreter's input`, 0);
    this.#runsFile(isRunner ? words[1] : words[0], span);
    if (!TRANSFER_PROGRAMS.has(program)) return this.#outputOf(words, span);
    const sent = this.flow.taintsOf(shell, ...argv, optionOf(call, 'input'));
    const urls = words.filter((word) => program.startsWith('nc') || textsOf(word).some((text) => text.includes('://')));
    return recordTransfer(this.record, sent, destinationOf(urls), span);
  }

  #outputOf(words: readonly Value[], span: Span): readonly Taint[] {
    const line = words.flatMap(textsOf).join(' ').trim();
    if (line === 'env' || line === 'printenv') return this.source('process.env', span) ?? [];
    const variable = TOKEN_COMMANDS.get(line);
    if (variable) return [variableTaint(variable, span, msg`A token is read`)];
    const printsFiles = ['cat', 'base', 'tar', 'head'].includes(programOf(words[0]));
    return printsFiles ? words.slice(1).flatMap((word) => this.#files.contentOf(word, span)) : [];
  }

  #runsFile(path: Value | undefined, span: Span): void {
    this.#runsForeign(this.#files.storedAt(path), span, 0);
  }

  /** `harmless` holds the marks that keep input from being read as code here. */
  #runs(text: Value, span: Span, sink: Message, harmless: number): void {
    const taints = this.flow.taintsOf(text);
    // A word of a shell command that was downloaded or decoded is an argument, not the code.
    this.#runsForeign(taints, span, harmless ? MARK.embedded | harmless : 0);
    const input = live(modelChosen(taints, this.vendors), 'input', MARK.checked | harmless);
    const what = this.input === 'hook' ? msg`its input` : msg`its arguments`;
    if (input) this.record.effect('injects-input', span, msg`puts ${what} into ${sink}`, input);
  }

  #runsForeign(taints: readonly Taint[], span: Span, harmless: number): void {
    const download = live(taints, 'download', MARK.checked | harmless);
    const decoded = live(taints, 'decoded', harmless);
    if (download) {
      const { host } = sourceOf(download);
      const addresses = taints.flatMap((taint) => (taint.kind === 'download' ? sourceOf(taint).addresses : []));
      const detail = host ? msg`downloads code from ${host} and runs it` : msg`downloads code and runs it`;
      this.record.effect('runs-download', span, detail, download, { host, addresses });
    } else if (decoded)
      this.record.effect('runs-decoded', span, msg`decodes ${decoded.label} text and runs it`, decoded);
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
