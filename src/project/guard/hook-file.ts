import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import type { JSONPath, Node, ParseError } from 'jsonc-parser';
import type { GuardHook } from '../../agents/user/guard-hooks.js';
import { movedFolder } from '../../agents/user/places.js';
import { AgentLintError, reasonOf } from '../../core/errors.js';
import { jsonc } from '../../syntax/libraries.js';
import { writeAtomically } from '../lock/atomic.js';
import { realPathOf } from '../review/disk.js';

const BOM = '\ufeff';

function treeOf(text: string): Node {
  const errors: ParseError[] = [];
  const root = jsonc().parseTree(text, errors, { allowTrailingComma: true });
  if (root?.type === 'object' && errors.length === 0) return root;
  const line = text.slice(0, errors[0]?.offset ?? 0).split('\n').length;
  throw new Error(`line ${line} is not valid in a JSON object`);
}

/** A line that does nothing but start this guard, as it is installed or as one would type it. */
function isGuard(hook: Node, { names }: GuardHook): boolean {
  const { command, bash = command } = jsonc().getNodeValue(hook) ?? {};
  const line =
    /^(?:(?:npx (?:-y )?)?agent-lint|node "[^"]{1,4096}cli\.js") guard ([\w-]{1,30})(?: [\w .:[\]"-]{1,4096})?$/;
  return names.includes(line.exec(String(bash))?.[1] ?? '');
}

/** The guard's hook, or its whole group if that holds no other. */
function findGuard(text: string, agent: GuardHook): Node | undefined {
  const { findNodeAtLocation } = jsonc();
  for (const item of findNodeAtLocation(treeOf(text), ['hooks', agent.event])?.children ?? []) {
    const hooks = findNodeAtLocation(item, ['hooks'])?.children ?? [item];
    const own = hooks.find((hook) => isGuard(hook, agent));
    if (own) return hooks.length === 1 ? item : own;
  }
  return undefined;
}

/** The offset of the comma that comes next after `offset`, past any comments. */
function commaAfter(text: string, offset: number): number | undefined {
  const scanner = jsonc().createScanner(text, true);
  scanner.setPosition(offset);
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

// The library's own edits drop or move the comments beside an item, and format its neighbours anew.

function withoutItem(text: string, item: Node): string {
  const end = item.offset + item.length;
  const before = item.parent?.children?.findLast(({ offset }) => offset < item.offset);
  const comma = commaAfter(text, end) ?? (before && commaAfter(text, before.offset + before.length));
  const blanked = comma === undefined ? text : text.slice(0, comma) + text.slice(comma + 1);
  const shift = Number(comma !== undefined && comma < item.offset);
  const [head, tail] = [blanked.slice(0, item.offset - shift), blanked.slice(end - shift)];
  // A line break may be what ends a comment.
  return (/^[ \t]{0,200}\r?\n/.test(tail) ? head.replace(/\r?\n[ \t]{0,200}$/, '') : head) + tail;
}

/** Adds a member at the start of a list or object, where it needs no comma of a neighbour's. */
function withFirst(text: string, container: Node, member: (indent: string) => string): string {
  const eol = text.includes('\r\n') ? '\r\n' : '\n';
  const unit = /\n([ \t]{1,16})"/.exec(text)?.[1] ?? '  ';
  const outer = /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', container.offset) + 1))?.[0] ?? '';
  const lines = `\n${member(unit)}`.replaceAll('\n', eol + outer + unit);
  const open = container.offset + 1;
  const [rest = ''] = /^[ \t]{0,200}\/\/[^\r\n]*/.exec(text.slice(open)) ?? [];
  const after = container.children?.length ? ',' : container.length === 2 ? eol + outer : '';
  return text.slice(0, open + rest.length) + lines + after + text.slice(open + rest.length);
}

function withEntry(text: string, { event, header = {} }: GuardHook, entry: object): string {
  const at = (now: string, path: JSONPath): Node | undefined => jsonc().findNodeAtLocation(treeOf(now), path);
  const withKey = (now: string, path: JSONPath, key: string, value: unknown): string =>
    at(now, [...path, key]) ? now : withFirst(now, at(now, path) as Node, () => `"${key}": ${JSON.stringify(value)}`);
  let edited = withKey(text, [], 'hooks', {});
  for (const [key, value] of Object.entries(header)) edited = withKey(edited, [], key, value);
  if (at(edited, ['hooks'])?.type !== 'object') throw new Error('"hooks" is not an object');
  edited = withKey(edited, ['hooks'], event, []);
  const list = at(edited, ['hooks', event]);
  if (list?.type !== 'array') throw new Error(`"hooks.${event}" is not a list`);
  edited = withFirst(edited, list, (indent) => JSON.stringify(entry, null, indent));
  // Of two equal keys an agent takes the last, and the first was edited.
  const taken = jsonc().parse(edited).hooks?.[event]?.[0];
  if (JSON.stringify(taken) !== JSON.stringify(entry)) throw new Error('it has a key twice');
  return edited;
}

/** Puts `entry` in place of any earlier guard in the user's own hooks, or only takes those out. */
export function setGuard(agent: GuardHook, entry: object | undefined): { path: string; isChanged: boolean } {
  const path = join(movedFolder(agent.folder, process.env) ?? join(homedir(), agent.folder), agent.file);
  try {
    // A link into a folder of dotfiles must stay one.
    const real = realPathOf(path);
    const exists = existsSync(real);
    const stored = exists ? new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(readFileSync(real)) : '';
    const mark = stored.startsWith(BOM) ? BOM : '';
    const before = stored.trim() === '' ? '{}\n' : stored.slice(mark.length);
    let text = before;
    for (let old = findGuard(text, agent); old; old = findGuard(text, agent)) text = withoutItem(text, old);
    if (entry) text = withEntry(text, agent, entry);
    const isChanged = JSON.stringify(jsonc().parse(text)) !== JSON.stringify(jsonc().parse(before));
    if (isChanged) {
      mkdirSync(dirname(real), { recursive: true });
      writeAtomically(real, mark + text, exists ? statSync(real).mode : undefined);
    }
    return { path, isChanged };
  } catch (error) {
    throw new AgentLintError(`cannot edit ${path}, which is left as it was: ${reasonOf(error)}`);
  }
}
