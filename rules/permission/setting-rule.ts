import { agentNames } from '../../src/core/agent.js';
import { defineRule, type Rule, type RuleMeta } from '../../src/core/rule.js';
import type { SettingSubject } from '../../src/core/subjects/settings.js';
import { type Message, msg } from '../../src/text/message.js';

interface SettingRule extends RuleMeta {
  readonly reports: (setting: SettingSubject) => boolean;
}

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
      // Each of a list's runners gives away the same thing.
      const cause = effect === 'grants-any-shell' ? span.file.path : undefined;
      report({ span, related, message, cause, about: host ? { hosts: [host] } : undefined });
    },
  });
}
