import { LIMITS } from '../../../core/limits.js';
import { msg } from '../../../text/message.js';
import { setOf } from '../words.js';
import { callBack, parametersOf } from './calls.js';
import { keysOf } from './control.js';
import { evaluate } from './evaluate.js';
import type { Flow } from './flow.js';
import { admitsOnlyHarmlessText, isAnchored, patternOf } from './guards.js';
import { join } from './joins.js';
import { memberOf } from './members.js';
import { MARK, marked, taintFrom } from './taints.js';
import type { Arguments, Call, Closure, Composite, Data, Value } from './values.js';
import {
  chainOf,
  composite,
  constantOf,
  fieldOf,
  forced,
  NOTHING,
  nameOfValue,
  optionOf,
  sourceOf,
  tainted,
} from './values.js';

/** Types and refinements, in zod, valibot, TypeBox, JSON Schema and Python, that leave no room for syntax. */
const CLOSED_TYPES =
  setOf(`enum nativeenum literal picklist number int integer float boolean bool bigint uuid guid cuid cuid2
  ulid nanoid date datetime ip ipv4 ipv6 conint positiveint intenum strenum`);
const WRAPPERS = setOf(
  'object strictobject looseobject extend merge array optional nullable nullish list annotated pipe',
);
const PARSERS = setOf('parse parseAsync safeParse safeParseAsync model_validate parse_obj');
/** Parameters that a framework fills, by name or by type. */
const INJECTED =
  /^(?:ctx|context|wrapper|runtime|run_manager|tool_context)$|Context|Injected|ToolRuntime|RunnableConfig/;

function isClosedType(type: Value | undefined): boolean {
  const name = constantOf(type) ?? nameOfValue(type).split('.').at(-1) ?? '';
  return CLOSED_TYPES.has(name.toLowerCase());
}

function isHarmlessPattern(value: Value | undefined): boolean {
  const pattern = patternOf(value);
  return pattern !== undefined && isAnchored(pattern) && admitsOnlyHarmlessText(pattern);
}

function checked(flow: Flow, input: Value): Value {
  return tainted(marked(flow.taintsOf(input), MARK.checked));
}

function closes(flow: Flow, call: Call, input: Value, at: Arguments): boolean {
  if (CLOSED_TYPES.has(call.method.toLowerCase()) || isHarmlessPattern(optionOf(call, 'pattern', 'regex'))) return true;
  if (call.method === 'regex') return isHarmlessPattern(call.args[0]);
  return (
    call.method === 'refine' && keysOf(flow.taintsOf(callBack(flow, call.args[0], [input], at)), 'passes').length > 0
  );
}

function conformToCalls(flow: Flow, schema: Data, input: Value, at: Arguments, depth: number): Value {
  const chain = chainOf(schema.made);
  if (isClosedType(schema) || chain.some((call) => closes(flow, call, input, at))) return checked(flow, input);
  if (chain.some(({ method }) => method.toLowerCase() === 'union')) {
    return conform(flow, chain.at(-1)?.args[0], input, at, depth);
  }
  const inner = chain.filter(({ method }) => WRAPPERS.has(method.toLowerCase())).flatMap(({ args }) => args);
  return inner.reduce(
    (value, part) => (part.kind === 'data' && !part.name ? value : conform(flow, part, value, at, depth)),
    input,
  );
}

function conformToShape(flow: Flow, shape: Composite, input: Value, at: Arguments, depth: number): Value {
  if (shape.kind === 'list') {
    return join(shape.items.filter((item) => item !== NOTHING).map((item) => conform(flow, item, input, at, depth)));
  }
  const type = fieldOf(shape, 'type');
  if (constantOf(type) !== undefined) {
    const isClosed =
      isClosedType(type) || fieldOf(shape, 'enum', 'const') || isHarmlessPattern(fieldOf(shape, 'pattern'));
    return isClosed ? checked(flow, input) : conform(flow, fieldOf(shape, 'properties', 'items'), input, at, depth);
  }
  if (shape.kind === 'class' && shape.bases.some(isClosedType)) return checked(flow, input);
  const result = composite('object', shape.span, [], [input]);
  for (const [written, slot] of shape.fields) {
    if (shape.kind === 'class' && !written.endsWith(':')) continue;
    const key = written.replace(/:$/, '');
    const field = conform(flow, forced(slot), memberOf(flow, input, key, at.span), at, depth);
    result.fields.set(key, key === written ? field : conformToDefault(flow, fieldOf(shape, key), field));
  }
  return result;
}

/** Python also puts constraints where a default goes: `name: str = Field(pattern=…)`. */
function conformToDefault(flow: Flow, fallback: Value | undefined, input: Value): Value {
  const made = fallback?.kind === 'data' ? fallback.made : undefined;
  return made && isHarmlessPattern(optionOf(made, 'pattern', 'regex')) ? checked(flow, input) : input;
}

/** The input as a schema or type lets it through: fields that can hold only harmless text are marked as checked. */
export function conform(flow: Flow, schema: Value | undefined, input: Value, at: Arguments, depth = 0): Value {
  flow.spend(1);
  if (!schema || depth > LIMITS.valueDepth) return input;
  if (schema.kind === 'data') return conformToCalls(flow, schema, input, at, depth + 1);
  return 'fields' in schema ? conformToShape(flow, schema, input, at, depth + 1) : input;
}

/** The result of `schema.parse(input)` and its like. */
export function parsedResult(flow: Flow, call: Call): Value | undefined {
  const { method, receiver, args, span } = call;
  const [input] = args;
  const isSchema = receiver?.kind === 'class' || (receiver?.kind === 'data' && receiver.made);
  if (!input || !isSchema || !PARSERS.has(method)) return undefined;
  const parsed = conform(flow, receiver, input, call);
  return method.startsWith('safe') ? { ...composite('object', span), fields: new Map([['data', parsed]]) } : parsed;
}

/** Arguments for a function whose every parameter the model fills, each within its declared type. */
export function typedInputs(flow: Flow, closure: Closure, at: Arguments, schema?: Value): Value[] {
  const { scope } = closure;
  return parametersOf(closure).map(({ target, annotation, fallback }) => {
    const name = target.type === 'name' ? target.name : '';
    if (INJECTED.test(name) || (annotation && INJECTED.test(sourceOf(scope.spanOf(annotation))))) return tainted([]);
    const label = name === 'arguments' || name === 'kwargs' ? '' : name;
    const input = tainted([taintFrom('input', label, scope.spanOf(target), msg`The model chooses ${name}`)]);
    const declared = conform(flow, fieldOf(schema, `${name}:`), input, at);
    const typed = conform(flow, annotation && evaluate(flow, annotation, scope), declared, at);
    return conformToDefault(flow, fallback && evaluate(flow, fallback, scope), typed);
  });
}
