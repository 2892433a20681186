import type { Node, ParseError } from 'jsonc-parser';
import { jsonc } from '../../syntax/libraries.js';

export const STATE_FILE = '.claude.json';

type Keys = { readonly [key: string]: Keys | true };

const SETTINGS_IN_STATE: Keys = { mcpServers: true, projects: { '*': { mcpServers: true, allowedTools: true } } };

/** The state file also holds the sign-in and past prompts. This leaves only its settings, each on its own line. */
export function settingsInState(text: string): string {
  const errors: ParseError[] = [];
  const root = jsonc().parseTree(text, errors);
  if (!root || errors.length > 0) throw new Error('it is not valid JSON');
  const pieces: string[] = [];
  let end = 0;
  const copy = (offset: number, length: number, lead = ''): void => {
    const lines = text.slice(end, offset).split('\n');
    const padding = (lines.at(-1) as string).length - (lines.length > 1 ? 0 : lead.length);
    pieces.push(lead, '\n'.repeat(lines.length - 1), ' '.repeat(padding), text.slice(offset, offset + length));
    end = offset + length;
  };
  const keep = (node: Node, keys: Keys | true): void => {
    const isWhole = keys === true || node.type !== 'object';
    copy(node.offset, isWhole ? node.length : 1);
    if (isWhole) return;
    let lead = '';
    for (const { children, colonOffset = 0 } of node.children ?? []) {
      const [key, value] = children as [Node, Node];
      const inner = Object.hasOwn(keys, key.value) ? keys[key.value] : keys['*'];
      if (!inner) continue;
      copy(key.offset, colonOffset + 1 - key.offset, lead);
      keep(value, inner);
      lead = ',';
    }
    copy(node.offset + node.length - 1, 1);
  };
  keep(root, SETTINGS_IN_STATE);
  return pieces.join('');
}
