import type { Adapter, Reader } from '../../../core/adapter.js';
import {
  type DataEntry,
  type DataNode,
  descendants,
  entriesOf,
  flagOf,
  itemsOf,
  type MapNode,
  textOf,
} from '../../../core/data.js';
import type { Approval, Fact } from '../../../core/subjects/profiles.js';
import { formatOf, parseFile } from '../../../syntax/document.js';
import { bareKey, entriesNamed } from '../../../syntax/keys.js';
import { KeywordSet } from '../../../text/keywords.js';
import { msg } from '../../../text/message.js';
import { nameOf } from '../../../text/paths.js';
import type { SourceFile } from '../../../text/source-file.js';
import type { Located } from '../../../text/span.js';
import { instructionsAt } from '../../shared/instructions.js';
import { siteOf } from '../../shared/site.js';
import { emitProfile, fact, wordOf } from '../facts.js';
import { backendEntries, backendOf } from './backend.js';
import { channelEntries, ingressOf } from './channels.js';

/** An escaped letter can hide either key from a search for its name. */
const ESCAPED_LETTERS = ['4', '5', '6', '7'].flatMap((digit) => [`\\u00${digit}`, `\\x${digit}`]);
const APPROVAL_KEYWORDS = new KeywordSet([
  ...['', '_', '-', ' '].map((gap) => `approval${gap}mode`),
  ...ESCAPED_LETTERS,
]);
const TOOL_KEYWORDS = new KeywordSet(['tools', 'tool_s', 'tool-s', 'tool s', ...ESCAPED_LETTERS]);

function wordSet(words: string): Set<string> {
  return new Set(words.split(' '));
}

const MODES_THAT_ASK = wordSet(
  'manual smart on true yes always alwaysask ask prompt confirm default suggest interactive required strict onrequest onfailure untrusted autoedit plan write',
);
const MODES_THAT_DO_NOT = wordSet(
  'off false no none never disabled yolo fullauto autoapprove bypass bypasspermissions',
);
const SHELL_TOOLS = wordSet(
  'bash sh zsh shell powershell terminal exec execute runcommand runshell runshellcommand shellexec executebash executecommand executecode runcode',
);
const WILDCARDS = wordSet('* all');
const prompts = instructionsAt('instructions', 'prompt', 'systemPrompt', 'system_prompt');

/** A mapping that has what a profile needs. */
interface Shape {
  readonly node: MapNode;
  /** The mapping and its `safety` block. */
  readonly scopes: readonly DataNode[];
  readonly mode: Located<string>;
  readonly tools: readonly Located<string>[];
}

/** Tools are names, mappings with a name, or entries from a name to a switch. */
function toolsIn({ value }: DataEntry): Located<string>[] {
  const isOn = (node: DataNode): boolean => (flagOf(node) ?? flagOf(entriesNamed(node, 'enabled')[0]?.value)) !== false;
  const allowed = entriesNamed(value, 'allow', 'allowed', 'enabled', 'include').filter(
    (entry) => entry.value.type === 'list',
  );
  return itemsOf(allowed.length > 0 ? allowed.map((entry) => entry.value) : value).flatMap((item) => {
    const name = textOf(item) ?? textOf(entriesNamed(item, 'name', 'id', 'type')[0]?.value);
    if (!name) return entriesOf(item).flatMap((entry) => (isOn(entry.value) ? [entry.key] : []));
    return isOn(item) ? name.value.split(',').map((part) => ({ value: part.trim(), span: name.span })) : [];
  });
}

function approvalOf({ value, span }: Located<string>): Fact<Approval> {
  if (MODES_THAT_DO_NOT.has(bareKey(value))) return fact('off', span, msg`approvals are off`);
  const isFilledInLater = value.includes('$') || value.includes('{{');
  if (isFilledInLater || MODES_THAT_ASK.has(bareKey(value))) return fact('on', span, msg`approvals are ${value}`);
  return fact('invalid', span, msg`"${value}" is not manual, smart or off`);
}

function isShell({ value }: Located<string>): boolean {
  return SHELL_TOOLS.has(bareKey(value.replace(/\(:?\*\)$/, ''))) || WILDCARDS.has(value);
}

function shapeOf(node: MapNode): Shape[] {
  const scopes = [node, ...entriesNamed(node, 'safety').map((entry) => entry.value)];
  const modes = entriesNamed(scopes, 'approvalmode', 'safety.approvalmode').flatMap((entry) => wordOf(entry) ?? []);
  // Parsers differ on which of two spellings or repeats wins, so the laxer one counts.
  const mode = modes.find((word) => approvalOf(word).value === 'off') ?? modes.at(-1);
  const lists = entriesNamed(node, 'toolset', 'toolsets', 'tools');
  if (!mode || lists.length === 0) return [];
  const tools = lists.flatMap(toolsIn);
  const isList = lists.some(({ value }) => value.type === 'list');
  // Other software has approval modes and tools too: an unknown mode, or tools in no list, needs more to go on.
  const isAgentLike =
    tools.some((tool) => isShell(tool) || tool.value.includes('_')) ||
    [...backendEntries(scopes), ...channelEntries(scopes), ...entriesNamed(node, 'toolset', 'model')].length > 0;
  const isKnownMode = approvalOf(mode).value !== 'invalid';
  return [isList, isKnownMode, isAgentLike].filter(Boolean).length >= 2 ? [{ node, scopes, mode, tools }] : [];
}

function shapesIn(file: SourceFile): Shape[] {
  const { root, documents = [root] } = parseFile(file, formatOf(file.path) ?? 'json');
  return documents.flatMap(descendants).flatMap((node) => (node.type === 'map' ? shapeOf(node) : []));
}

export function holdsNeutralProfile(file: SourceFile): boolean {
  const mayHoldOne = APPROVAL_KEYWORDS.occursIn(file.searchable) && TOOL_KEYWORDS.occursIn(file.searchable);
  return mayHoldOne && shapesIn(file).length > 0;
}

const readProfiles: Reader = (source, context) => {
  const site = siteOf(source, context);
  context.parse(source.file);
  for (const { node, scopes, mode, tools } of shapesIn(source.file)) {
    const name = textOf(entriesNamed(node, 'name', 'id')[0]?.value);
    const shell = tools.find(isShell);
    emitProfile(
      {
        name: name?.value ?? nameOf(source.file.path),
        definition: { span: name?.span ?? mode.span, message: msg`the profile` },
        approval: approvalOf(mode),
        shell: fact(shell !== undefined, shell?.span, msg`${shell?.value ?? ''} gives it a shell`),
        ingress: ingressOf(scopes),
        confinement: 'required',
        ...backendOf(scopes, context.vendors),
      },
      site,
    );
    prompts(node, site);
  }
};

export const neutralProfile: Adapter = {
  id: 'agent-profile',
  name: 'Agent profile',
  files: [
    {
      patterns: ['*.{yaml,yml,json,jsonc,json5,toml}'],
      role: 'settings',
      read: readProfiles,
      recognises: holdsNeutralProfile,
      shape: 'a mapping with `approvalMode` and a `toolset` or `tools` list',
    },
  ],
};
