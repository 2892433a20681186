import { posix } from 'node:path';
import { derivedText } from '../../../text/span.js';
import { type Call, callAt, isModelled, runArgv } from '../call.js';
import { runFile } from '../code.js';
import { writeFile } from '../files.js';
import { type Frame, lazySpan, written } from '../frame.js';
import { isAmong } from '../options.js';
import { Activations } from '../recursion.js';
import { derived, EMPTY, joined, type LazySpan, literal, UNKNOWN, type Value } from '../value.js';
import { callFunction } from '../walks.js';
import { Parameters } from './cmdlets.js';
import { applyOperator, callMethod } from './dotnet.js';
import { operandsOf, splitAt, type Token, tokenise } from './tokens.js';

const BRANCHES = 'if elseif else switch while do for foreach catch function filter trap';
const KEYWORDS = `${BRANCHES} try finally begin process end param`;
const INTERPOLATION = /(`.|\$\([^()]{0,300}(?:\([^()]{0,300}\)[^()]{0,300})?\)|\$\{[\w:]{1,100}\}|\$\w+(?::\w+)?)/;

/** Walks PowerShell source along every branch. A function's body is walked where it is defined, and for each call if it acts. */
export function runPowerShell(frame: Frame): Value {
  const { source, trace } = frame;
  trace.spend(source.text.length >> 3);
  const { tokens, tooDeepAt: pos } = tokenise(source.text);
  if (pos !== undefined) trace.cut('substitutionDepth', lazySpan(frame, { pos, end: pos }));
  return runStatements(tokens, frame);
}

function spanOfTokens(tokens: readonly Token[], frame: Frame): LazySpan {
  return lazySpan(frame, { pos: tokens[0]?.pos ?? 0, end: tokens.at(-1)?.end ?? 0 });
}

function runStatements(tokens: readonly Token[], frame: Frame): Value {
  return frame.trace.nested(spanOfTokens(tokens, frame), () =>
    joined(splitAt(tokens, [';', '\n', '&&', '||']).map((statement) => runStatement(statement, frame))),
  );
}

function variableName({ text }: Pick<Token, 'text'>): string {
  const name = text.replace(/[${}]/g, '').toLowerCase();
  return name.startsWith('env:') ? name.slice(4).toUpperCase() : name.replace(/^(?:script|global|local):/, '');
}

function runStatement(tokens: readonly Token[], frame: Frame): Value {
  const { scope, trace } = frame;
  trace.spend(tokens.length);
  const untyped = tokens.filter(({ kind }) => kind !== 'type');
  const first = untyped[0];
  const second = untyped[1];
  const keyword = first?.kind === 'word' ? first.text.toLowerCase() : '';
  if (first?.kind === 'variable' && second && isAmong(second.text, '= += in')) {
    const values = itemsOf(tokens.slice(tokens.indexOf(second) + 1), frame);
    const before = second.text === '+=' ? scope.read(variableName(first), lazySpan(frame, first)) : [];
    // Adding to a text makes one text, and adding to a list a longer list.
    const isText = before.length === 1 && values.length === 1;
    scope.set(variableName(first), isText ? [joined([...before, ...values])] : [...before, ...values]);
    trace.spend(before.length);
    return EMPTY;
  }
  // An entry of a hash table.
  if (second?.text === '=') return derived([runStatements(tokens.slice(tokens.indexOf(second) + 1), frame)]);
  if (isAmong(keyword, 'exit return throw')) {
    const output = runStatements(tokens.slice(1), frame);
    trace.exits++;
    return output;
  }
  if (!isAmong(keyword, KEYWORDS)) return runPipeline(tokens, frame);
  if (isAmong(keyword, 'function filter')) define(tokens, frame);
  let branches = Number(isAmong(keyword, BRANCHES));
  trace.conditions += branches;
  const outputs = tokens.flatMap(({ kind, text, children }) => {
    if (kind === 'word' && text.toLowerCase() === 'catch' && branches === 0) trace.conditions += ++branches;
    const run = (): Value => runStatements(children, frame);
    const isLoop = keyword === 'foreach' && kind === 'group';
    if (isLoop && text === '{') return runRounds(second?.children ?? [], run, frame);
    const output = isLoop ? run() : kind === 'group' ? scope.branch(run) : EMPTY;
    return text === '{' ? [output] : [];
  });
  trace.conditions -= branches;
  if (keyword === 'param') bindParameters(second?.children ?? [], frame);
  return joined(outputs);
}

/** The items of a list that is written out or held in a variable, or else the one value. */
function itemsOf(tokens: readonly Token[], frame: Frame): readonly Value[] {
  const parts = splitAt(tokens, [',', '\n']);
  const only = parts.length === 1 && parts[0]?.length === 1 ? parts[0][0] : undefined;
  if (only?.kind === 'group' && only.text.endsWith('(')) return itemsOf(only.children, frame);
  const held = only?.kind === 'variable' ? frame.scope.read(variableName(only), lazySpan(frame, only)) : [];
  if (held.length > 1) return held;
  const isList = parts.length > 1 && parts.every(([first, next]) => !next && isAmong(first?.kind, 'text template'));
  return isList ? parts.map((part) => runStatements(part, frame)) : [runStatements(tokens, frame)];
}

/** Runs the body of `foreach` for each item that its head has given the variable. */
function runRounds(head: readonly Token[], body: () => Value, frame: Frame): Value[] {
  const { scope } = frame;
  const variable = head.find(({ kind }) => kind === 'variable');
  if (!variable) return [scope.branch(body)];
  return scope.read(variableName(variable), lazySpan(frame, variable)).map((item) => {
    scope.set(variableName(variable), [item]);
    return scope.branch(body);
  });
}

const ACTING_WORDS = `iex invoke-expression iwr irm invoke-webrequest invoke-restmethod start-bitstransfer start-process
  remove-item curl curl.exe wget cmd cmd.exe powershell powershell.exe pwsh bash sh node python &`.replace(/\s+/g, ' ');
const ACTING_MEMBER = /^[.:]{1,2}(?:download|upload|invokescript|addscript)/;

/** Whether code can run, fetch, send or delete what it is given. */
function acts(tokens: readonly Token[], frame: Frame): boolean {
  return tokens.some(({ kind, text, children }) => {
    const word = kind === 'text' || kind === 'template' ? '' : text.toLowerCase();
    return (
      isAmong(word, ACTING_WORDS) ||
      ACTING_MEMBER.test(word) ||
      word === '[scriptblock]' ||
      (kind === 'word' && frame.scope.cmdlets.get(word)) ||
      acts(children, frame)
    );
  });
}

function define([, name, ...rest]: readonly Token[], frame: Frame): void {
  const [list, body] = ['(', '{'].map((text) => rest.find((token) => token.kind === 'group' && token.text === text));
  if (!name || !body || !acts(body.children, frame)) return;
  const calls = new Activations();
  const run = (): Value => {
    bindParameters(list?.children ?? [], frame);
    return runStatements(body.children, frame);
  };
  frame.scope.cmdlets.set(name.text.toLowerCase(), (call) => callFunction(calls, call, run, name.text) ?? UNKNOWN);
}

/** Gives the variables of a parameter list the arguments of the running script or function. */
function bindParameters(list: readonly Token[], { scope }: Frame): void {
  const given = new Parameters(scope.args);
  for (const tokens of splitAt(list, [','])) {
    const variable = tokens.find(({ kind }) => kind === 'variable');
    const value = variable && given.take(variableName(variable));
    if (value) scope.set(variableName(variable), [value]);
  }
}

function runPipeline(tokens: readonly Token[], frame: Frame): Value {
  const { scope, trace } = frame;
  let piped: Value | undefined;
  for (const stage of splitAt(tokens, ['|'])) {
    const at = lazySpan(frame, { pos: tokens[0]?.pos ?? 0, end: stage.at(-1)?.end ?? 0 });
    const call = callAt({ at, scope, trace }, piped);
    if (piped) scope.set('_', [piped]);
    const redirect = stage.findIndex(({ kind, text }) => kind === 'operator' && text.includes('>'));
    piped = runStage(redirect === -1 ? stage : stage.slice(0, redirect), call, frame);
    if (redirect === -1 || !/^[1*]?>>?$/.test(stage[redirect]?.text ?? '')) continue;
    writeFile(evaluateOperand(operandsOf(stage.slice(redirect + 1))[0] ?? [], call, frame), piped, call, true);
    piped = EMPTY;
  }
  return piped ?? EMPTY;
}

/** `iex(...)` and `TcpClient(a, b)` are a word and its arguments, though no space parts them. */
function asArguments(operand: Token[]): Token[][] {
  const [first, second] = operand;
  if (first?.kind === 'operator') return [];
  if (first?.kind !== 'word' || second?.text !== '(') return [operand];
  const items = operand.length === 2 ? splitAt(second.children, [',']) : [];
  return [[first], ...(items.length > 1 ? items.map((children) => [{ ...second, children }]) : [operand.slice(1)])];
}

function runStage(tokens: readonly Token[], call: Call, frame: Frame): Value {
  const [first] = tokens;
  const isInvoked = first?.text === '&' || (first?.text === '.' && first.kind === 'word');
  if (!isInvoked && (first?.kind !== 'word' || /^[-\d!]/.test(first.text)))
    return evaluateExpression(tokens, call, frame);
  const words = operandsOf(tokens.slice(Number(isInvoked))).flatMap(asArguments);
  const argv = words.map((word): Value => {
    const { text, taints, otherwise } = evaluateOperand(word, call, frame);
    return { text, taints, at: spanOfTokens(word, frame), otherwise };
  });
  const [program = EMPTY, ...args] = argv;
  if (words[0]?.[0]?.text === '{') return program;
  if (first?.text === '.' && /\.ps1$/i.test(program.text))
    return runFile(program, { ...call, args }, 'powershell', true) ?? EMPTY;
  const own = frame.scope.cmdlets.get(program.text.toLowerCase());
  // Any function may be named after a cmdlet, in a branch that never runs.
  if (own && !isModelled(program.text.toLowerCase(), call)) return own({ ...call, args });
  own?.({ ...call, args });
  return runArgv(argv, call);
}

function evaluateExpression(tokens: readonly Token[], call: Call, frame: Frame): Value {
  let items: Value[] = [];
  const lists: { operator: string; items: Value[] }[] = [{ operator: '+', items }];
  for (const operand of operandsOf(tokens)) {
    const [token] = operand;
    if (token?.kind === 'operator' || (token?.kind === 'word' && /^-[a-z]/i.test(token.text))) {
      const operator = token.text.toLowerCase();
      if (operator === ',') continue;
      items = [];
      lists.push({ operator, items });
      if (operand.length > 1) items.push(evaluateOperand(operand.slice(1), call, frame));
    } else items.push(evaluateOperand(operand, call, frame));
  }
  return joined(
    lists.reduce<readonly Value[]>((left, right) => applyOperator(left, right.operator, right.items, call), []),
  );
}

function evaluateOperand(tokens: readonly Token[], call: Call, frame: Frame): Value {
  let value = EMPTY;
  const type = tokens.find(({ kind }) => kind === 'type')?.text.toLowerCase() ?? '';
  for (let i = 0; i < tokens.length; i++) {
    const token = tokens[i] as Token;
    frame.trace.spendOn(value.text);
    if (token.kind === 'member') {
      const list = tokens[i + 1]?.text === '(' ? splitAt(tokens[i + 1]?.children ?? [], [',']) : [];
      const args = list.map((argument) => runStatements(argument, frame));
      const name = token.text.replace(/^[.:]+/, '').toLowerCase();
      value = callMethod(type, value, { ...call, name, args });
      // `$stream.Read($buffer)` fills its argument.
      if (name === 'read' && list[0]?.[0]) frame.scope.set(variableName(list[0][0]), [value]);
    } else if (token.kind !== 'type' && !(token.text === '(' && tokens[i - 1]?.kind === 'member')) {
      value = joined([value, evaluateToken(token, frame)]);
    }
  }
  return type.startsWith('[char') ? callMethod(type, value, { ...call, name: 'tochar', args: [value] }) : value;
}

function evaluateToken(token: Token, frame: Frame): Value {
  const at = lazySpan(frame, token);
  if (token.kind === 'text') return written(frame, token.text);
  if (token.kind === 'variable') return readVariable(token, at, frame);
  if (token.kind === 'group') return runStatements(token.children, frame);
  const pieces = token.text.split(INTERPOLATION).map((text, i) => {
    if (i % 2 === 0) return written(frame, text);
    if (text.startsWith('`')) return literal(text === '`n' && token.kind === 'template' ? '\n' : text.slice(1));
    if (!text.startsWith('$(')) return readVariable({ text }, at, frame);
    return runPowerShell({ ...frame, source: derivedText(text.slice(2, -1), at()) });
  });
  frame.trace.spend(pieces.length);
  return joined(pieces);
}

function readVariable(token: Pick<Token, 'text'>, at: LazySpan, { scope }: Frame): Value {
  const name = variableName(token);
  if (name === 'psscriptroot') return scope.script ? literal(posix.dirname(scope.script)) : UNKNOWN;
  if (name === 'profile') return literal('~/Documents/PowerShell/Microsoft.PowerShell_profile.ps1');
  if (name === 'null') return literal('/dev/null');
  if (name === 'input') return scope.stdin;
  if (name === 'args') return derived([...scope.args, scope.furtherArgs ?? EMPTY]);
  return joined(scope.read(isAmong(name, 'home pwd') ? name.toUpperCase() : name, at));
}
