import { defineFollower } from '../../../core/context.js';
import { entrySpan, flagOf, selectEntries, textOf } from '../../../core/data.js';
import type { Step } from '../../../core/step.js';
import type { ExecutionSubject } from '../../../core/subjects/effects.js';
import type { SkillSubject } from '../../../core/subjects/skills.js';
import type { EffectKind } from '../../../core/vocabulary.js';
import { msg } from '../../../text/message.js';
import type { Span } from '../../../text/span.js';
import { isLoopback } from '../../hosts/hosts.js';
import { setOf, wordsOf } from '../words.js';
import { skillsOfCommands } from './skill-scripts.js';

/** Tools that touch only the project's files, or nothing. */
const LOCAL_TOOLS = setOf('read grep glob ls write edit multi notebook todo ask user question');
const BEYOND_THE_PROJECT = new Set<EffectKind>(['reads-credential', 'persists', 'destroys', 'detaches']);
const NETWORK_KEYS = ['permissions.network', 'metadata.permissions.network', 'capabilities.network', 'network'];

function localToolsOnly({ allowedTools }: SkillSubject): Span | undefined {
  const isLocal = allowedTools.every(({ value }) =>
    wordsOf(value.split('(', 1)[0] as string).every((word) => LOCAL_TOOLS.has(word)),
  );
  const hasShell = allowedTools.some(({ value }) => value.includes('Bash'));
  return isLocal && !hasShell ? allowedTools[0]?.span : undefined;
}

function networkDenied({ frontmatter }: SkillSubject): Span | undefined {
  const denial = NETWORK_KEYS.flatMap((key) => selectEntries(frontmatter?.data, key)).find(
    ({ value }) =>
      flagOf(value) === false || textOf(value)?.value === 'none' || (value.type === 'list' && value.items.length === 0),
  );
  return denial && entrySpan(denial);
}

function networkUse({ hosts, command }: ExecutionSubject): Step | undefined {
  const host = hosts.find((one) => !isLoopback(one));
  if (!host) return undefined;
  const { file } = command.span;
  const start = Math.max(0, file.text.indexOf(host));
  return { span: { file, start, end: start && start + host.length }, message: msg`contacts ${host}` };
}

/** Compares what a skill's scripts do with the tools and permissions in its frontmatter. */
export const skillDeclarations = defineFollower({
  on: 'execution',
  follow(execution, context) {
    const skill = context.state(skillsOfCommands).get(execution.command);
    if (!skill) return;
    const tools = localToolsOnly(skill);
    const span = networkDenied(skill) ?? tools;
    if (!span) return;
    const effect = tools && execution.effects.find(({ kind }) => BEYOND_THE_PROJECT.has(kind));
    const use = networkUse(execution) ?? (effect && { span: effect.span, message: effect.detail });
    if (use) context.emit({ kind: 'undeclared-ability', span, use });
  },
});
