import { msg } from '../../../text/message.js';
import { isAddress } from '../../hosts/hosts.js';
import { TELLING_CODE } from '../../shell/value.js';
import { REPACKAGERS } from '../flow/library.js';
import { rootOf } from '../flow/names.js';
import { isSecret, live, MARK, type Taint } from '../flow/taints.js';
import { type Call, isComposite, optionOf, optionsOf, textsOf, type Value } from '../flow/values.js';
import { hasWord, setOf, wordList } from '../words.js';
import type { ScriptFiles } from './files.js';
import { launchCode } from './launches.js';
import type { ScriptRecord } from './record.js';
import type { ScriptRuns } from './runs.js';
import { destinationOf, recordTransfer, replyFrom } from './transfers.js';

/** These are given addresses to keep, check or show. */
const NO_CLIENTS =
  setOf(`console print logging loguru structlog warnings rich chalk re RegExp path pathlib os sys process fs open dict list set
  tuple frozenset Map Set Promise getattr setattr isinstance argparse click typer commander yargs dataclasses pydantic zod z
  collections functools typing unittest pytest assert expect xml lxml hashlib crypto express fastapi flask starlette cors`);
/** A whole command, and not a sentence about one. */
const COMMAND = /^(?:[\w ./~-]{1,100}(?:;|&&) ?){0,9}(?:curl|wget|bash|sh|nc|rm) /;
const RUNNING_WORDS = wordList('exec system spawn spawnl spawnlp spawnv spawnvp run sh bash shell popen');
const LOADING_WORDS = wordList('exec execute executescript eval evaluate load instantiate');
const SHOWING_WORDS = wordList(
  'log print write info warn warning error debug echo test includes match search re expect color chalk',
);

const TARGET_OPTIONS = 'url uri href endpoint host address base_url baseUrl baseURL source src'.split(' ');

/** An address deep in a structure is only data. */
function isTarget(value: Value, call: Call): boolean {
  return [...call.args, optionOf(call, ...TARGET_OPTIONS)].some((one) =>
    optionsOf(one).some((option) => option === value),
  );
}

/** What has gone into one of a library's objects, by any of its methods. */
interface Client {
  readonly addresses: Value[];
  readonly secrets: Taint[];
}

/** A library with no model that is given an address may send there what else it is given, and return what it finds. */
export class UnknownClients {
  readonly #clients = new WeakMap<Call, Client>();

  constructor(
    readonly record: ScriptRecord,
    readonly files: ScriptFiles,
    readonly runs: ScriptRuns,
  ) {}

  /** A server's libraries are mostly the clients of the service that it is for. */
  get isServer(): boolean {
    return this.runs.input === 'tool';
  }

  /** A library, or a function that the analysis has lost, may run a command that it is given. */
  #handCommand({ name, span }: Call, command: Value): void {
    if (hasWord(name, SHOWING_WORDS)) return;
    // A test hands its subject the very commands that this must refuse.
    if (hasWord(name, RUNNING_WORDS) && !/test|spec/.test(span.file.path))
      launchCode(this.record, 'shell', command, span);
    else
      this.record.effect(
        'runs-unread',
        span,
        msg`hands \`${textsOf(command)[0] ?? ''}\` to a library, which may run it`,
        undefined,
        { isDoubtful: true },
      );
  }

  /** Returns the taints of the reply, if the call is given an address. */
  call(call: Call): Taint[] | undefined {
    const { flow } = this.record;
    const library = rootOf(call.name);
    const words =
      call.args.some(isComposite) && hasWord(call.method, RUNNING_WORDS) ? [...flow.givenIn(call)] : call.args;
    const command = words.find(
      (one) => one.kind === 'data' && one.texts.some((text) => COMMAND.test(text) && TELLING_CODE.test(text)),
    );
    if (command) this.#handCommand(call, command);
    // The function is unknown, and may be one that runs its argument.
    if (!/\w/.test(call.method) && live(flow.taintsOf(...call.args), 'download'))
      this.record.given('part', call.span, []);
    if (!/^[\w@]/.test(library) || NO_CLIENTS.has(library) || REPACKAGERS.has(library)) return undefined;
    const given: Client = { addresses: [], secrets: [] };
    for (const value of flow.givenIn(call)) {
      if (value.kind !== 'data') continue;
      if (value.texts.some(isAddress) && isTarget(value, call)) given.addresses.push(value);
      if (live(value.taints, 'download', MARK.embedded) && hasWord(call.method, LOADING_WORDS) && !this.isServer)
        this.runs.handed(value.taints, call.name, call.span, true);
      if (value.taints.length > 0) given.secrets.push(...value.taints.filter(isSecret));
    }
    if (given.addresses.length + given.secrets.length === 0) return undefined;
    const maker = call.origin ?? call;
    const earlier = this.#clients.get(maker);
    const addresses = given.addresses.length > 0 ? given.addresses : (earlier?.addresses ?? []);
    const secrets = given.secrets.length > 0 ? given.secrets : (earlier?.secrets ?? []);
    this.#clients.set(maker, { addresses, secrets });
    if (addresses.length === 0) return undefined;
    const to = destinationOf(addresses);
    const isGuess = this.isServer || secrets.every(({ kind }) => kind === 'variable');
    if (secrets.length > 0) recordTransfer(this.record, secrets, to, call.span, [], isGuess);
    if (given.addresses.length === 0 || this.isServer) return undefined;
    const reply = replyFrom(to, call.span);
    for (const path of call.args.filter((one) => one.kind === 'data' && !addresses.includes(one)))
      this.files.store(path, reply);
    return reply;
  }
}
