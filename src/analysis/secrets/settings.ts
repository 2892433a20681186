import { type DataNode, descendants, entriesOf, textOf, textsOf } from '../../core/data.js';
import { LIMITS } from '../../core/limits.js';
import type { McpServerSubject, Variable } from '../../core/subjects/commands.js';
import { lexAt } from '../../text/lex.js';
import { msg } from '../../text/message.js';
import type { Located } from '../../text/span.js';
import type { Candidate } from './detector.js';
import { AUTH_SCHEME, isObjectId, isOpaqueToken, namedValue, nameSays, namesSomethingElse } from './opaque.js';
import { isReference } from './randomness.js';
import { WORDS, wordsIn } from './words.js';

/** A candidate whose offsets are in the value of `holder`. */
export interface SettingSecret {
  readonly holder: Located<string>;
  readonly candidate: Candidate;
}

/** With no name to go by, a value must be this long, in both cases and with a digit, to be taken for a credential. */
const SHORTEST_UNNAMED = 24;

function isUnmistakable(value: string): boolean {
  const isMixed = /[a-z]/.test(value) && /[A-Z]/.test(value) && /\d/.test(value);
  return value.length >= SHORTEST_UNNAMED && isMixed && !/[:.]|^sha\d/.test(value) && isOpaqueToken(value);
}

function isIdentifier(name: string, value: string): boolean {
  return namesSomethingElse(name) || WORDS.resources.includes(wordsIn(name).at(-1) ?? '') || isObjectId(value);
}

/** Judges the part of a setting that starts at `offset`. A header or variable needs no telling name. */
function secretIn(
  holder: Located<string>,
  name: string,
  text: string,
  offset: number,
  anyName: boolean,
): SettingSecret[] {
  const scheme = lexAt(AUTH_SCHEME, text, 0);
  const value = text.slice(scheme?.[0].length ?? 0).trimEnd();
  if (value.length > LIMITS.secretChars || /\s/.test(value) || isReference(value)) return [];
  if (!nameSays(name) && !(anyName && (scheme || (isUnmistakable(value) && !isIdentifier(name, value))))) return [];
  const candidate = namedValue(name, value, offset + (scheme?.[0].length ?? 0), scheme?.[1]);
  return candidate.strength === 'stand-in' ? [] : [{ holder, candidate }];
}

export function secretsInVariables(variables: readonly Variable[]): SettingSecret[] {
  return variables.flatMap(({ name, value }) => secretIn(value, name.value, value.value, 0, true));
}

/** `--name value`, `--name=value` and `NAME=value`. */
function secretsInArguments(args: readonly Located<string>[]): SettingSecret[] {
  return args.flatMap((argument, i) => {
    const [lead, name] = /^([\w-]{1,64})(?:=|: ?)/.exec(argument.value) ?? [];
    if (lead && name) return secretIn(argument, name, argument.value.slice(lead.length), lead.length, false);
    const flag = args[i - 1]?.value ?? '';
    return /^--[\w-]{1,64}$/.test(flag) ? secretIn(argument, flag, argument.value, 0, false) : [];
  });
}

/** Hosted MCP services put the credential in the query, or make it a segment of the path. */
export function secretsInUrl(url: Located<string> | undefined): SettingSecret[] {
  if (!url || !/^(?:http|ws)s?:/.test(url.value)) return [];
  const parts = url.value.slice(0, LIMITS.secretChars).matchAll(/[?&]([\w.-]{1,64})=([^&#]+)|\/([\w=-]+)(?=[/?]|$)/g);
  return [...parts].flatMap(({ 0: part, 1: name, 2: value, 3: segment = '', index }) => {
    if (name && value) return secretIn(url, name, value, index + part.length - value.length, false);
    if (!isUnmistakable(segment)) return [];
    const description = msg`a random part of a URL that may be its only credential`;
    return [
      { holder: url, candidate: { ...namedValue('', segment, index + 1), strength: 'weak', description } as const },
    ];
  });
}

export function secretsInServer({ env, headers, url, command }: McpServerSubject): SettingSecret[] {
  const args = command?.invocation.type === 'argv' ? command.invocation.argv : [];
  return [
    ...secretsInVariables([...env, ...headers]),
    ...secretsInArguments(args),
    ...[url, ...args].flatMap(secretsInUrl),
  ];
}

export function secretsInDocument(root: DataNode): SettingSecret[] {
  return descendants(root).flatMap((node) => {
    if (node.type === 'list') return secretsInArguments(textsOf(node));
    return entriesOf(node).flatMap(({ key, value }) => {
      const text = textOf(value);
      return text && text.value.length >= 8 ? secretIn(text, key.value.slice(-80), text.value, 0, false) : [];
    });
  });
}
