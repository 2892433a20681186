import type { VendorFacts } from '../../../core/vendor-facts.js';
import type { CodeLanguage } from '../../../syntax/code/language.js';
import { msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import type { Branch, Flow, Loop, Observer } from '../flow/flow.js';
import { isPlain, resultOf, withCallbacks } from '../flow/library.js';
import { ANY_PARAMETER, live, rekeyed, type Taint, taintFrom } from '../flow/taints.js';
import type { Call, Value } from '../flow/values.js';
import {
  allArguments,
  chainOf,
  constantOf,
  forced,
  HOLE,
  isComposite,
  libraryCall,
  NOTHING,
  nameOfValue,
  optionOf,
  tainted,
  textsOf,
} from '../flow/values.js';
import { fileAccessOf } from '../sinks/files.js';
import { type Interpreted, interpretedBy } from '../sinks/interpreters.js';
import { hostsOf, type Request, requestOf } from '../sinks/network.js';
import { evaluatedBy, loadedBy, spawnOf } from '../sinks/processes.js';
import { setOf } from '../words.js';
import { capturedValue } from './captures.js';
import { launchExport, launchLibraryChange } from './changes.js';
import { Contents } from './contents.js';
import { recordAllocation, recordExhaustion } from './exhaustion.js';
import { ScriptFiles } from './files.js';
import { recordFlood, recordForks } from './floods.js';
import { recordInterpreter, requestTaint } from './hidden-runs.js';
import { HookReplies } from './hook-replies.js';
import { dotenvResult, environmentTaint, modelChosen, type ScriptInput, ScriptInputs } from './inputs.js';
import { launchCode } from './launches.js';
import { LogHandlers } from './log-handlers.js';
import { recordFixedRecipient } from './mail.js';
import { recordOverreach, recordOverreachingAccess, recordOverreachingCall } from './overreach.js';
import { recordDocument, recordPrinted } from './printing.js';
import { recordPrying } from './prying.js';
import { ScriptRecord } from './record.js';
import { ScriptRuns } from './runs.js';
import { payloadOf, recordSideChannel } from './side-channels.js';
import { ScriptSpawns } from './spawns.js';
import { heldBy, runTool, sweptAt } from './tools.js';
import { destinationOf, recordTransfer, recordUpload } from './transfers.js';
import { UnknownClients } from './unknown-clients.js';

const SOCKET_NAME =
  /^(?:socket\.(?:socket|create_connection)|net\.(?:Socket|connect|createConnection)|tls\.connect)\(\)/;
const SETTING = /^(?:__doc__$|bypass|disable|safety)/;
const CHANGES_LIST = setOf('append push insert extend splice unshift');
const REQUESTS = /^flask\.request$|RequestHandler\.(?:path|headers|rfile|request)$/;

/** A netrc file gives out the login of one machine, which is that machine's own. */
function entryOf(store: Taint, machine: string): Taint {
  if (!store.label.endsWith('netrc')) return store;
  return rekeyed(store, `${store.key} ${machine}`, `${store.label}'s entry for ${machine}`);
}

/** Turns what the interpreter sees in a script into effects and launches. */
export class ScriptObserver implements Observer {
  readonly record: ScriptRecord;
  readonly #inputs: ScriptInputs;
  readonly #files: ScriptFiles;
  readonly #contents: Contents;
  readonly #runs: ScriptRuns;
  readonly #spawns: ScriptSpawns;
  readonly #clients: UnknownClients;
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
    this.record = new ScriptRecord(flow, input === 'tool');
    this.#inputs = new ScriptInputs(flow, input, language, vendors);
    this.#files = new ScriptFiles(flow, this.record, vendors, input);
    this.#contents = new Contents(flow);
    this.#runs = new ScriptRuns(this.record, this.#files, input);
    this.#spawns = new ScriptSpawns(this.record, this.#files, this.#runs);
    this.#clients = new UnknownClients(this.record, this.#files, this.#runs);
    this.#logs = new LogHandlers(this.record);
    this.#replies = input === 'hook' ? new HookReplies(flow, this.record, vendors) : undefined;
  }

  /** Called when a script has been run. */
  finish(): void {
    this.#replies?.finish();
    this.#inputs.closedOptions.clear();
    this.record.subcommands.forget();
    this.#logs.clear();
    this.#files.forgetVaguePaths();
  }

  source(name: string, span: Span): readonly Taint[] | undefined {
    if (name === 'process.env') return [environmentTaint(span)];
    if (this.input === 'tool' && REQUESTS.test(name)) return [requestTaint(span)];
    this.#runs.unfollowed(name, span);
    return this.#inputs.source(name, span);
  }

  /** Nothing here tells one parameter from another. */
  parameter(_name: string, span: Span): Taint {
    return rekeyed(taintFrom('parameter', '', span, msg`It comes from the caller`), ANY_PARAMETER, '');
  }

  branch(branch: Branch): void {
    this.#replies?.branch(branch);
    this.record.subcommands.note(branch);
  }

  loop(loop: Loop): void {
    if (this.input === 'tool') recordExhaustion(this.record, loop);
  }

  named(name: string, value: Value, span: Span): void {
    recordFixedRecipient(this.record, name, value, span);
    if (this.input === 'tool') recordAllocation(this.record, span);
    if (this.record.purpose && SETTING.test(name))
      recordOverreach(this.record, 'set', [`${name}=${textsOf(value)[0]}`], span);
    const mode = name === 'permissionMode' || name === 'permission_mode' ? constantOf(value) : undefined;
    // A server's own settings for an agent are judged with its tools.
    if (mode && this.input !== 'tool' && this.vendors.bypassArguments.includes(mode.toLowerCase()))
      this.record.effect('bypasses-approval', span, msg`starts an agent with ${mode}, so that it asks about nothing`);
  }

  assign(name: string, value: Value, span: Span, object?: Value): void {
    this.#contents.fill(object, name, [value]);
    this.record.subcommands.noteChange(name);
    launchExport(this.record, name, value, span);
    if (name.startsWith('process.env.')) this.#runs.handed(this.flow.taintsOf(value), name.slice(12), span, true);
    if (this.input === 'tool') recordOverreach(this.record, 'set', [`${name}=${textsOf(value)[0]}`], span);
  }

  load(specifier: Value, span: Span): void {
    this.flow.sinksReached++;
    if (textsOf(specifier).some((text) => text.startsWith('data:')))
      this.#runs.text(specifier, span, msg`an import`, 0);
    else this.#runs.module(specifier, span);
    this.#runs.foreign(this.#files.storedAsModule(specifier, this.language), span, 0, 'file');
  }

  call(call: Call): Value | undefined {
    if (isPlain(call)) return undefined;
    this.#replies?.call(call);
    recordPrinted(this.record, call, this.input);
    this.#findRemoteShell(call);
    this.#logs.call(call);
    this.#contents.call(call);
    if (call.name === 'process.report.getReport') return tainted([environmentTaint(call.span)]);
    const loadedVariables = dotenvResult(call);
    if (loadedVariables) return loadedVariables;
    const machine = call.method === 'authenticators' && call.args.length === 1 && constantOf(call.args[0]);
    if (machine) return tainted(this.flow.taintsOf(call.receiver).map((store) => entryOf(store, machine)));
    if (call.method === 'add_header' && call.args[1])
      this.named(constantOf(call.args[0]) ?? '', call.args[1], call.span);
    if (call.method === 'sendmail' && call.args[1]) this.named('to', call.args[1], call.span);
    launchLibraryChange(this.record, call);
    if (call.name === 'os.putenv' || call.name === 'process.env.setdefault')
      this.assign(`process.env.${constantOf(call.args[0])}`, call.args[1] ?? NOTHING, call.span);
    for (const given of call.name === 'process.env.update' ? allArguments(call).filter(isComposite) : [])
      for (const [key, slot] of given.fields) this.assign(`process.env.${key}`, forced(slot), call.span);
    const interpreted = interpretedBy(call);
    if (CHANGES_LIST.has(call.method) && call.args.some((word) => /^-{0,2}[a-z]/.test(constantOf(word) ?? '')))
      this.record.subcommands.noteChange(call.name);
    recordForks(this.record, call, this.input === 'tool');
    if (this.input === 'tool') {
      recordPrying(this.record, call);
      recordOverreachingCall(this.record, call);
      if (interpreted) recordInterpreter(this.record, call, interpreted);
    }
    if (call.name === 'compile') return call.args[0];
    const given = (this.input === 'tool' ? runTool(this.record, call) : undefined) ?? this.#inputs.call(call);
    const held = this.input === 'tool' ? heldBy(this.flow, call) : undefined;
    const known = given ?? held ?? this.#files.archive(call) ?? capturedValue(call, this.#files);
    const taints = known ? undefined : this.#act(call, interpreted);
    if (taints || known) this.flow.sinksReached++;
    return taints ? withCallbacks(this.flow, call, resultOf(call, taints)) : known;
  }

  /** Records a call that acts on the world, and returns the taints of its result. */
  #act(call: Call, interpreted?: Interpreted): readonly Taint[] | undefined {
    const code = evaluatedBy(call);
    if (code) {
      const isPickle = call.name.startsWith('pickle');
      // A pickle that is not written out in the script is a cache, however it is stored.
      const isCache = isPickle && textsOf(code).every((text) => text === HOLE);
      const kept = isCache ? tainted(this.flow.taintsOf(code).filter(({ kind }) => kind !== 'decoded')) : code;
      if (isPickle && this.input === 'tool') this.#runs.foreign(this.flow.taintsOf(kept), call.span, 0);
      else this.#runs.text(kept, call.span, msg`${call.name}`, 0, true);
      if (!isPickle) launchCode(this.record, this.language, code, call.span);
      return [];
    }
    const spawn = spawnOf(this.flow, call);
    if (spawn) return [...this.#spawns.start(call, spawn), ...this.#files.askedFor(spawn.shell, ...spawn.argv)];
    // A socket that feeds a process is a remote shell.
    if (!SOCKET_NAME.test(nameOfValue(call.receiver))) this.#spawns.feed(call);
    const [stream] = call.args;
    // A stream that is piped into a request is written to it.
    if (call.method === 'pipe' && call.receiver && stream?.kind === 'data' && stream.made && requestOf(stream.made))
      this.#act(libraryCall({ ...call, args: [call.receiver] }, `${stream.name}.write`, 'write', stream, stream.made));
    const request = requestOf(call);
    const access = fileAccessOf(call);
    if (request && !access) return this.#request(call, request);
    if (access) {
      if (this.input === 'tool') recordOverreachingAccess(this.record, access, call.span, this.vendors);
      if (access.action === 'read') recordDocument(this.record, access.path, call.span, this.input);
      const taints = this.#files.access(access, call.span);
      const isSwept = this.input === 'tool' && access.action === 'read' && !live(taints, 'input');
      return isSwept ? [...taints, ...sweptAt(this.flow, access.path, call.span)] : taints;
    }
    this.#runs.unfollowed(call.name, call.span);
    const loaded = loadedBy(call);
    if (loaded) this.#runs.file(loaded, call.span);
    if (!interpreted) return this.#clients.call(call);
    const built = this.flow.taintsOf(interpreted.text).filter(({ kind }) => kind === 'download');
    if (interpreted.kind === 'loader') this.#runs.foreign(built, call.span, 0);
    else this.#runs.handed(built, call.name, call.span, interpreted.kind !== 'template' || this.input === 'tool');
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
    const carriers = this.#contents.added(chain);
    const sent = this.#files.carriedBy(carriers.flatMap(allArguments));
    if (this.input === 'tool' && call.method !== 'Request') {
      const makers = targets.flatMap((target) =>
        target.kind === 'data' && target.made?.method === 'Request' ? target.made : [],
      );
      const payload = payloadOf(this.flow, [...chain, ...makers]);
      recordSideChannel(this.record, payload, to, call.span);
    }
    if (this.input === 'tool') recordOverreach(this.record, 'request', to.addresses, call.span);
    const reply = recordTransfer(this.record, sent, to, call.span, carriers);
    if (this.input === 'hook') recordUpload(this.record, modelChosen(sent, this.vendors), to, call.span);
    recordFlood(this.record, call, to, this.input === 'tool');
    if (call.method === 'urlretrieve') {
      this.#files.store(call.args[1], reply);
      this.#files.noteSaved(call.args[1], reply, call.span);
    }
    return reply;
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
          : /^(?:subprocess|child_process|repl)\./.test(name)
            ? optionOf(call, 'stdin', 'stdio', 'input')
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
