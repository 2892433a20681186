import type { VendorFacts } from '../../../core/vendor-facts.js';
import type { CodeLanguage } from '../../../syntax/code/language.js';
import { msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import { callBack } from '../flow/calls.js';
import type { Flow } from '../flow/flow.js';
import { resultOf, withCallbacks } from '../flow/library.js';
import { typedInputs } from '../flow/schemas.js';
import { MARK, marked, type Taint, taintFrom } from '../flow/taints.js';
import {
  type Call,
  composite,
  constantOf,
  named,
  nameOfValue,
  optionOf,
  tainted,
  UNKNOWN,
  type Value,
} from '../flow/values.js';
import type { ScriptOptions } from '../script-behaviour.js';
import { setOf } from '../words.js';
import { commandLineTaint } from './subcommands.js';

export type ScriptInput = ScriptOptions['input'];

const ARGUMENT_PARSERS = setOf('parse_args parse_known_args parseArgs opts docopt minimist');

export function modelChosen(taints: readonly Taint[], { eventFields }: VendorFacts): Taint[] {
  return taints.filter(({ kind, label }) => kind === 'input' && !eventFields.includes(label));
}

export function environmentTaint(span: Span): Taint {
  return taintFrom('environment', '', span, msg`The environment is read`);
}

/** What a dotenv library returns is as much the environment as where it puts it. */
export function dotenvResult({ name, span }: Call): Value | undefined {
  if (name !== 'dotenv.dotenv_values' && name !== 'dotenv.config' && name !== '@dotenvx/dotenvx.config')
    return undefined;
  const variables = named('process.env', UNKNOWN.texts, [environmentTaint(span)]);
  if (name.endsWith('values')) return variables;
  const result = composite('object', span);
  result.fields.set('parsed', variables);
  return result;
}

/** Where a script takes in what the model chose. */
export class ScriptInputs {
  /** Options that the argument parser limits to a number, a flag or a list of choices. */
  readonly closedOptions = new Set<string>();

  constructor(
    readonly flow: Flow,
    readonly input: ScriptInput,
    readonly language: CodeLanguage,
    readonly vendors: VendorFacts,
  ) {}

  source(name: string, span: Span): Taint[] | undefined {
    if (name === 'process.argv.0' || (name === 'process.argv.1' && this.language === 'javascript')) return [];
    if (
      this.input === 'hook' &&
      name.startsWith('process.env.') &&
      this.vendors.inputVariables.includes(name.slice('process.env.'.length))
    )
      return [{ ...this.#taint(span), label: name }];
    if (name === 'process.argv') return [this.input === 'arguments' ? this.#taint(span) : commandLineTaint(span)];
    return this.input === 'hook' && name === 'process.stdin' ? [this.#taint(span)] : undefined;
  }

  call(call: Call): Value | undefined {
    if (this.input === 'arguments') return this.#parsedArguments(call);
    if (call.method === 'parse_args' && call.args.length === 0) return resultOf(call, [commandLineTaint(call.span)]);
    if (this.input !== 'hook') return undefined;
    const readsStdin =
      /^(?:fs\.readFile|open)$/.test(call.name) && ['0', '/dev/stdin'].includes(constantOf(call.args[0]) ?? '');
    if (!readsStdin && call.name !== 'input') return undefined;
    return withCallbacks(this.flow, call, resultOf(call, [this.#taint(call.span)]));
  }

  #taint(span: Span): Taint {
    const message = this.input === 'hook' ? msg`The hook's input is read` : msg`The script's arguments are read`;
    return { ...taintFrom('input', '', span, message), key: 'input' };
  }

  #parsedArguments(call: Call): Value | undefined {
    const { name, method, args, span } = call;
    const [first] = args;
    if (method === 'add_argument' || name === 'click.option' || name === 'click.argument') this.#noteOption(call);
    if (first?.kind === 'function' && /^(?:click|typer)\./.test(name) && /command|run/.test(name)) {
      const inputs = typedInputs(this.flow, first, call).map((input) => this.#limited(input));
      callBack(this.flow, first, inputs, call);
      return first;
    }
    const taint = this.#taint(span);
    if (method === 'action' && name.startsWith('commander'))
      return withCallbacks(this.flow, call, resultOf(call, [taint]));
    if (!ARGUMENT_PARSERS.has(method) || (method === 'opts' && first)) return undefined;
    const parsed = composite('object', span, [], [tainted([taint])]);
    for (const option of this.closedOptions) parsed.fields.set(option, tainted(marked([taint], MARK.checked)));
    return parsed;
  }

  #limited(input: Value): Value {
    const taints = this.flow.taintsOf(input);
    return taints.some(({ label }) => this.closedOptions.has(label)) ? tainted(marked(taints, MARK.checked)) : input;
  }

  #noteOption(call: Call): void {
    const type = nameOfValue(optionOf(call, 'type'));
    const isFlag = constantOf(optionOf(call, 'action'))?.startsWith('store_');
    if (!/^(?:int|float|click\.Choice\(\))$/.test(type) && !isFlag && !optionOf(call, 'choices')) return;
    for (const spelling of [...call.args, optionOf(call, 'dest')]) {
      this.closedOptions.add((constantOf(spelling) ?? '').replace(/^-+/, '').replaceAll('-', '_'));
    }
  }
}
