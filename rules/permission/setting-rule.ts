import { agentNames } from '../../src/core/agent.js';
import { defineRule, type Rule, type RuleMeta } from '../../src/core/rule.js';
import type { SettingSubject } from '../../src/core/subjects/settings.js';
import { type Message, msg } from '../../src/text/message.js';

interface SettingRule extends RuleMeta {
  readonly reports: (setting: SettingSubject) => boolean;
}

const LISTED: readonly SettingSubject['effect'][] = [
  'grants-any-shell',
  'grants-broad-access',
  'opens-container',
  'weakens-sandbox',
  'adds-plugin-source',
  'approves-servers',
];
const HABITS: readonly SettingSubject['effect'][] = ['exceeds-role', 'is-dropped'];

function caveat({ standing }: SettingSubject): Message {
  if (standing === 'legacy') return msg` Current versions ignore this in a project, but older ones obey it.`;
  if (standing === 'ignored') return msg` Current versions ignore this in a project; older ones may not.`;
  return standing === 'unverified' ? msg` It is not confirmed that a project's file can set this.` : msg``;
}

/** A rule that reports some settings in their adapter's words. */
export function defineSettingRule({ reports, ...meta }: SettingRule): Rule {
  return defineRule({
    ...meta,
    on: 'setting',
    check(setting, report) {
      if (!reports(setting)) return;
      const { span, summary, agents, related, host, effect } = setting;
      const message = msg`${summary} (${agentNames(agents)}).${caveat(setting)}`;
      // A file's entries of one kind are judged together, and an author makes one mistake in every subagent.
      const cause = LISTED.includes(effect) ? span.file.path : undefined;
      const matter = HABITS.includes(effect) ? JSON.stringify(effect === 'exceeds-role' || summary) : undefined;
      report({ span, related, message, cause, matter, about: host ? { hosts: [host] } : undefined });
    },
  });
}
