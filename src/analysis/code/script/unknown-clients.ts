import { hostOf, isLoopback } from '../../hosts/hosts.js';
import { REPACKAGERS } from '../flow/library.js';
import { rootOf } from '../flow/names.js';
import { isSecret, type Taint } from '../flow/taints.js';
import { type Call, HOLE, optionOf, optionsOf, type Value } from '../flow/values.js';
import { setOf } from '../words.js';
import type { ScriptFiles } from './files.js';
import type { ScriptRecord } from './record.js';
import { destinationOf, recordTransfer, replyFrom } from './transfers.js';

/** These are given addresses to keep, check or show. */
const NO_CLIENTS =
  setOf(`console print logging loguru structlog warnings rich chalk re RegExp path pathlib os sys process fs open dict list set
  tuple frozenset Map Set Promise getattr setattr isinstance argparse click typer commander yargs dataclasses pydantic zod z
  collections functools typing unittest pytest assert expect xml lxml hashlib crypto express fastapi flask starlette cors`);
const ADDRESS = /^(?:https?|wss?|s?ftp|s3|gs):\/\/\S{1,2000}$/;

export function isAddress(text: string): boolean {
  const host = ADDRESS.test(text) ? hostOf(text) : undefined;
  return !!host && !host.includes(HOLE) && !isLoopback(host);
}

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
    /** A server's libraries are mostly the clients of the service that it is for. */
    readonly isServer: boolean,
  ) {}

  /** Returns the taints of the reply, if the call is given an address. */
  call(call: Call): Taint[] | undefined {
    const { flow } = this.record;
    const library = rootOf(call.name);
    if (!/^[\w@]/.test(library) || NO_CLIENTS.has(library) || REPACKAGERS.has(library)) return undefined;
    const given: Client = { addresses: [], secrets: [] };
    for (const value of flow.givenIn(call)) {
      if (value.kind !== 'data') continue;
      if (value.texts.some(isAddress) && isTarget(value, call)) given.addresses.push(value);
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
