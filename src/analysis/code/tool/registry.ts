import { LIMITS } from '../../../core/limits.js';
import { msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import { callBack, parametersOf } from '../flow/calls.js';
import { instanceOf, unknownArguments } from '../flow/entry-points.js';
import { resultOf } from '../flow/library.js';
import { memberOf } from '../flow/members.js';
import { conform, typedInputs } from '../flow/schemas.js';
import { Scope } from '../flow/scope.js';
import { NO_KEYS, type Taint, taintFrom } from '../flow/taints.js';
import type { Arguments, Call, Closure, Composite, Value } from '../flow/values.js';
import {
  allArguments,
  chainOf,
  composite,
  constantOf,
  fieldOf,
  nameOfValue,
  optionOf,
  optionsOf,
  tainted,
} from '../flow/values.js';
import { setOf } from '../words.js';
import type { Audit } from './audit.js';
import { emitText, emitTool } from './descriptions.js';

const REGISTRARS =
  setOf(`tool registerTool addTool defineTool createTool dynamicTool betaTool betaZodTool zodFunction Tool
  DynamicTool DynamicStructuredTool FunctionTool StructuredTool from_function from_defaults add_tool register_tool
  function_tool tool_plain call_tool beta_tool kernel_function register_for_llm registerToolTask`);
/** Their arguments come from the client too, but the words are common, so they count only in agent code. */
const OTHER_REGISTRARS = setOf('resource registerResource prompt registerPrompt read_resource get_prompt');
const SERVERS = setOf('McpServer Server FastMCP MCPServer');
const HANDLER_KEYS = [
  ...setOf(
    'handler handle execute run func fn call invoke callback cb implementation function logic on_invoke_tool coroutine',
  ),
];
const METHOD_KEYS = [...setOf('execute _run _arun forward _call run call handle handler invoke __call__')];
const SCHEMA_KEYS = [...setOf('inputSchema input_schema parameters schema argsSchema args_schema paramsSchema args')];
const INPUT_NAMES = /^_?(?:args|arguments|input|params|parameters|toolArgs|toolInput|rawArgs)$/;
/** Where the SDKs put what the model sent, for loops that dispatch by hand. */
const RAW_INPUT =
  /(?:[.?]params|\.function|^\?output)\.arguments$|[.?]function_?calls?\.args$|^\?(?:block|content|call|tool_?(?:use|call|block)\w{0,9})\.input$/i;

interface Tool {
  readonly handler: Closure;
  readonly schema?: Value;
  /** Its name and description, where they are known. */
  readonly title?: string;
  /** It is given a whole request, with the input in `params.arguments`. */
  readonly takesRequest?: boolean;
}

function closuresIn(values: readonly (Value | undefined)[]): Closure[] {
  return values.flatMap(optionsOf).filter((value) => value.kind === 'function');
}

function titleIn(definition: readonly Value[]): string {
  const parts = definition.flatMap((value) => [value, fieldOf(value, 'name', 'id'), fieldOf(value, 'description')]);
  return parts.map((part) => constantOf(part)?.slice(0, LIMITS.codeNameChars) ?? '').join('');
}

/** Finds the functions that a model can call, however they are registered, and runs them on its input. */
export class ToolRegistry {
  readonly #waiting: (Tool | Composite)[] = [];
  #runs = 0;

  constructor(readonly audit: Audit) {}

  source(name: string, span: Span): Taint[] | undefined {
    if (!RAW_INPUT.test(name) || !(name.endsWith('params.arguments') || this.audit.isAgentCode(span))) return undefined;
    return [{ ...this.#input(span), key: 'input' }];
  }

  call(call: Call): Value | undefined {
    const { name, method, args, span } = call;
    const { audit } = this;
    if (SERVERS.has(method) && audit.isAgentCode(span)) emitText(audit, optionOf(call, 'instructions'));
    if (method === 'setRequestHandler' && /CallTool|tools\/call/.test(constantOf(args[0]) ?? nameOfValue(args[0]))) {
      for (const handler of closuresIn(args)) this.#add({ handler, takesRequest: true });
      return resultOf(call, []);
    }
    if (audit.isAgentCode(span) && call.scope.module.language === 'python') {
      const listed = audit.flow.contentsOf([optionOf(call, 'tools', 'functions')]);
      for (const handler of closuresIn([...listed])) if (handler.node.name) this.#add({ handler });
    }
    // A decorator with arguments calls the result of a call.
    const registrar = method.replace(/\(\)$/, '');
    if (
      !REGISTRARS.has(registrar) &&
      !(OTHER_REGISTRARS.has(registrar) && /mcp|server/i.test(name) && audit.isAgentCode(span))
    ) {
      return undefined;
    }
    return this.#register(call, registrar === method ? [call] : chainOf(call).slice(0, 2));
  }

  /** An object or class that has the shape of a tool is one, wherever it ends up. */
  define(value: Composite): void {
    const { flow } = this.audit;
    const has = (...keys: string[]): boolean => keys.some((key) => value.fields.has(key));
    if (value.kind === 'class') {
      const extendsTool = value.bases.some((base) => /Tool$/.test(nameOfValue(base)));
      if (extendsTool || (has('description') && has(...SCHEMA_KEYS))) this.#waiting.push(value);
      return;
    }
    const isDescribed = has('description') && has('inputSchema', 'input_schema');
    const isNested = fieldOf(fieldOf(value, 'schema', 'definition', 'tool', 'config'), 'inputSchema', 'description');
    if (!isDescribed && !isNested && !(has('description', 'name') && has(...SCHEMA_KEYS))) return;
    const isCertain = isDescribed || has('inputSchema') || isNested;
    if (!isCertain && !this.audit.isAgentCode(value.span)) return;
    const handlers = closuresIn([fieldOf(value, ...HANDLER_KEYS)]);
    if (isCertain || handlers.length > 0 || has('parameters')) emitTool(this.audit, { parts: [value] });
    const outer = fieldOf(value, ...SCHEMA_KEYS);
    const schema = fieldOf(outer, 'inputSchema') ?? outer;
    for (const handler of handlers) {
      const key = HANDLER_KEYS.find((one) => value.fields.get(one) === handler);
      const [bound = handler] = key ? closuresIn([memberOf(flow, value, key, value.span)]) : [];
      this.#add({ handler: bound, schema, title: titleIn([value]) });
    }
  }

  /** Runs the tools met so far, which is left until the modules round them are complete. `after` follows each. */
  runAll(after: () => void): void {
    const { audit } = this;
    for (let next = this.#waiting.shift(); next; next = this.#waiting.shift()) {
      if (!('handler' in next)) {
        this.#addMethods(next);
        continue;
      }
      const { handler } = next;
      const at = { args: [], span: handler.scope.spanOf(handler.node), scope: handler.scope };
      // Many files build the same set of tools, each time with a new wrapper round each handler.
      if (next.title && !audit.isNew(`tool ${next.title}`, at.span)) continue;
      [audit.strategy.isInTool, audit.flow.validated] = [true, NO_KEYS];
      this.#runs++;
      callBack(audit.flow, { ...handler, distance: 0 }, this.#argumentsFor(next, at), at);
      audit.strategy.isInTool = false;
      after();
    }
  }

  /** Forgets what an analysis that ran out of steps had left. */
  clear(): void {
    this.#waiting.length = 0;
  }

  #register(call: Call, calls: readonly Call[]): Value {
    const given = calls.flatMap(allArguments);
    const handlers = closuresIn([...call.args, optionOf(call, ...HANDLER_KEYS)]);
    const declared = calls.map((one) => optionOf(one, ...SCHEMA_KEYS)).find(Boolean);
    const schema = declared ?? call.args.find((arg) => arg.kind === 'object' && !arg.fields.has('description'));
    if (handlers.length > 0 || this.audit.isAgentCode(call.span)) {
      const first = calls.at(-1) as Call;
      const [name = optionOf(first, 'name'), description] = first.args;
      emitTool(this.audit, { parts: given, name, description, handlers });
    }
    for (const handler of handlers) this.#add({ handler, schema, title: titleIn(given) });
    return call.args.length === 1 && handlers.length > 0 ? (call.args[0] as Value) : resultOf(call, []);
  }

  #add(tool: Tool): void {
    const { node, scope } = tool.handler;
    const { flow } = this.audit;
    flow.invoked.add(node);
    if (this.#waiting.some((other) => 'handler' in other && other.handler.history === tool.handler.history)) return;
    flow.spend(this.#waiting.length >> 3);
    this.#waiting.push(tool);
    if (scope.module.language === 'python') emitTool(this.audit, { parts: [], handlers: [tool.handler] });
  }

  #addMethods(type: Composite): void {
    const { flow } = this.audit;
    const module = flow.modules.get(type.span.file.path);
    if (!module) return;
    const instance = instanceOf(flow, type, new Scope(module));
    const schema = fieldOf(type, ...SCHEMA_KEYS);
    emitTool(this.audit, { parts: [{ ...type, kind: 'object' }] });
    for (const key of METHOD_KEYS.filter((one) => type.fields.has(one))) {
      for (const handler of closuresIn([memberOf(flow, instance, key, type.span)])) this.#add({ handler, schema });
    }
  }

  #input(span: Span): Taint {
    const taint = taintFrom('input', '', span, msg`The model chooses the tool's input`);
    return { ...taint, key: `${taint.key}#${this.#runs}` };
  }

  #argumentsFor({ handler, schema, takesRequest }: Tool, at: Arguments): Value[] {
    const { flow } = this.audit;
    if (handler.scope.module.language === 'python') return typedInputs(flow, handler, at, schema);
    const parameters = parametersOf(handler);
    const named = parameters.findIndex(({ target }) => target.type === 'name' && INPUT_NAMES.test(target.name));
    const position = Math.max(0, named);
    const input = tainted([this.#input(handler.scope.spanOf(parameters[position]?.target ?? handler.node))]);
    const holding = (key: string, value: Value): Value => ({
      ...composite('object', at.span, [], [tainted([])]),
      fields: new Map([[key, value]]),
    });
    const args = unknownArguments(flow, handler);
    args[position] = takesRequest ? holding('params', holding('arguments', input)) : conform(flow, schema, input, at);
    return args;
  }
}
