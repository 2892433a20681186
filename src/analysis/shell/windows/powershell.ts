import { posix } from 'node:path';
import { derivedText } from '../../../text/span.js';
import { type Call, callAt, runArgv } from '../call.js';
import { runFile } from '../code.js';
import { writeFile } from '../files.js';
import { type Frame, lazySpan, written } from '../frame.js';
import { isAmong } from '../options.js';
import { derived, EMPTY, joined, type LazySpan, literal, UNKNOWN, type Value } from '../value.js';
import { applyOperator, callMethod } from './dotnet.js';
import { operandsOf, splitAt, type Token, tokenise } from './tokens.js';

const BRANCHES = 'if elseif else switch while do for foreach catch function filter trap';
const KEYWORDS = `${BRANCHES} try finally begin process end param`;
const INTERPOLATION = /(`.|\$\([^()]{0,300}(?:\([^()]{0,300}\)[^()]{0,300})?\)|\$\{[\w:]{1,100}\}|\$\w+(?::\w+)?)/;

/** Walks PowerShell source along every branch. A function's body is walked once, where it is defined. */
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
  const [first, second] = tokens.filter(({ kind }) => kind !== 'type');
  const keyword = first?.kind === 'word' ? first.text.toLowerCase() : '';
  if (first?.kind === 'variable' && second && isAmong(second.text, '= += in')) {
    const value = runStatements(tokens.slice(tokens.indexOf(second) + 1), frame);
    const before = second.text === '+=' ? readVariable(first, lazySpan(frame, first), frame) : EMPTY;
    scope.set(variableName(first), [joined([before, value])]);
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
  const branches = Number(isAmong(keyword, BRANCHES));
  trace.conditions += branches;
  const outputs = tokens.flatMap(({ kind, text, children }) => {
    const output = kind === 'group' ? scope.branch(() => runStatements(children, frame)) : EMPTY;
    return text === '{' ? [output] : [];
  });
  trace.conditions -= branches;
  return joined(outputs);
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
  const argv = words.map((word) => ({ ...evaluateOperand(word, call, frame), at: spanOfTokens(word, frame) }));
  const [program = EMPTY, ...args] = argv;
  if (words[0]?.[0]?.text === '{') return program;
  if (first?.text === '.' && /\.ps1$/i.test(program.text))
    return runFile(program, { ...call, args }, 'powershell', true) ?? EMPTY;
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
  for (const [i, token] of tokens.entries()) {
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
