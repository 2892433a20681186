import type { AgentFile, Reader } from '../../core/adapter.js';
import { type DataEntry, entriesOf, entrySpan, flagOf, textsOf } from '../../core/data.js';
import { frontmatterOf } from '../../syntax/frontmatter.js';
import { bareKey } from '../../syntax/keys.js';
import { pathSpan, type Span, startOf } from '../../text/span.js';
import { readInstructions } from '../shared/instructions.js';

/** Windsurf's `trigger`, Kiro's `inclusion`, Augment's `type`, JetBrains' `apply` and Copilot's `applyTo`. */
const ALWAYS_ON_VALUES = new Map([
  ['trigger', ['always_on']],
  ['inclusion', ['always']],
  ['type', ['always_apply', 'always']],
  ['apply', ['always']],
  ['applyto', ['**', '**/*']],
]);
const TRIGGER_KEYS = new Set(['ttsrtrigger', 'condition']);
/** Others ignore `condition`, though these two also read their rule folders. */
const AGENTS_WITH_TRIGGERS = new Set(['subq', 'oh-my-pi']);

function isAlwaysOn({ key, value }: DataEntry): boolean {
  const name = bareKey(key.value);
  if (name === 'alwaysapply') return flagOf(value) === true;
  return textsOf(value).some((text) => ALWAYS_ON_VALUES.get(name)?.includes(text.value.trim().toLowerCase()));
}

function alwaysOnByName({ file, path }: AgentFile): Span | undefined {
  return path.endsWith('.omp/RULES.md') ? startOf(file) : undefined;
}

/** A rule file of any agent: its prose, and the frontmatter that says when it is loaded. */
export const readRuleFile: Reader = (source, context) => {
  const { file, agents, root } = source;
  readInstructions(source, context);
  if (!context.once(`rule-file ${file.path}`)) return;
  const entries = entriesOf(frontmatterOf(file)?.data);
  const alwaysOn = entries.find(isAlwaysOn);
  const triggerKeys = entries.filter(({ key }) => TRIGGER_KEYS.has(bareKey(key.value)));
  const readsTriggers = agents.some(({ id }) => AGENTS_WITH_TRIGGERS.has(id));
  const isRestricted = agents.some(({ id }) => id === 'subq');
  // What reaches the prompt, which does not depend on the encoding or the line ends.
  const bytes = file.isWhole ? Buffer.byteLength(file.text) : file.size;
  context.emit({ kind: 'rule-size', span: pathSpan(file.path), agents, root, bytes, isRestricted });
  context.emit({
    kind: 'rule-file',
    span: startOf(file),
    agents,
    alwaysOn: alwaysOn ? entrySpan(alwaysOn) : alwaysOnByName(source),
    triggers: triggerKeys
      .filter(({ key }) => readsTriggers || key.value !== 'condition')
      .flatMap(({ value }) => textsOf(value))
      .filter(({ value }) => value.trim() !== ''),
    isRestricted,
  });
};
