import type { Flow } from '../flow/flow.js';
import { isSecret } from '../flow/taints.js';
import { allArguments, type Call, type Composite, composite, fieldOf, tainted, type Value } from '../flow/values.js';
import { setOf } from '../words.js';

const FILLERS = setOf('set append update write add_header add_field setHeader setRequestHeader attach');
/** These give all that an object holds. Its other results, such as a session's replies, hold none of it. */
const READERS = setOf('getvalue read as_string as_bytes');
const LOGIN = /header|cookie|\.auth\b/i;

function makerOf(value: Value | undefined): Call | undefined {
  const made = value?.kind === 'data' ? value.made : undefined;
  return made && READERS.has(made.method) ? made.on : made;
}

/** The secrets that a script has put into a library's objects: a session, a request, a URL or a buffer. */
export class Contents {
  /** By the call that made the object, in the form of a request's options. */
  readonly #held = new WeakMap<Call, Composite>();
  #isEmpty = true;

  constructor(readonly flow: Flow) {}

  /** `name` is that of the method or field by which the values go in. */
  fill(object: Value | undefined, name: string, values: readonly (Value | undefined)[]): void {
    const { flow } = this;
    const maker = makerOf(object);
    const secrets = maker ? flow.taintsOf(...values).filter(isSecret) : [];
    if (!maker || secrets.length === 0) return;
    const options = this.#held.get(maker) ?? composite('object', maker.span);
    const part = LOGIN.test(name) ? 'headers' : 'body';
    options.fields.set(part, tainted([...flow.taintsOf(fieldOf(options, part)), ...secrets]));
    this.#held.set(maker, options);
    this.#isEmpty = false;
    flow.sinksReached++;
  }

  call(call: Call): void {
    const { name, method, receiver, args } = call;
    if (name === 'fs.read') this.fill(args[1], name, [args[0]]);
    else if (FILLERS.has(method)) this.fill(receiver, name, allArguments(call));
  }

  /** A request's calls, and one more with what was put into the objects that they use. */
  added(chain: readonly Call[]): readonly Call[] {
    const [latest] = chain;
    if (this.#isEmpty || !latest) return chain;
    const values = this.flow.contentsOf([latest.receiver, ...chain.flatMap(allArguments)]);
    const makers = new Set([...values].flatMap((value) => makerOf(value) ?? []));
    const args = [...makers].flatMap((maker) => this.#held.get(maker) ?? []);
    return args.length > 0 ? [...chain, { ...latest, args, named: undefined }] : chain;
  }
}
