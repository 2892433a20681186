import type { Adapter } from '../../core/adapter.js';
import { type DataNode, entrySpan, get, itemsOf, select, selectEntries, textOf } from '../../core/data.js';
import type { Step } from '../../core/step.js';
import { KeywordSet } from '../../text/keywords.js';
import { msg } from '../../text/message.js';
import { configReader, type Part } from '../shared/site.js';
import { AGENT_WORDS, agentIn } from './agent-steps.js';
import { guardedJobs, hasGuard, outsiderText, outsiderTriggers } from './outsiders.js';

const agentWords = new KeywordSet(AGENT_WORDS);

function pushPermission(holder: DataNode): Step | undefined {
  const entries = [...selectEntries(holder, 'permissions'), ...selectEntries(holder, 'permissions.contents')];
  const entry = entries.find(({ value }) => ['write', 'write-all'].includes(textOf(value)?.value ?? ''));
  return entry && { span: entrySpan(entry), message: msg`the job's token can push` };
}

const exposedJobs: Part = (workflow, { context }) => {
  const triggers = outsiderTriggers(workflow);
  const trigger = triggers.find(({ value }) => value !== 'workflow_run') ?? triggers[0];
  if (!trigger) return;
  const jobs = selectEntries(workflow, 'jobs.*');
  const guarded = guardedJobs(jobs);
  const shared = { text: outsiderText(workflow), push: pushPermission(workflow) };
  for (const { value: job } of jobs.filter(({ key }) => !guarded.has(key.value))) {
    const steps = itemsOf(select(job, 'steps'));
    const agents = steps.flatMap((step) => (hasGuard(step) ? [] : (agentIn(step) ?? [])));
    const text = agents.length > 0 ? (outsiderText(job) ?? shared.text) : undefined;
    // A job's own permissions replace the workflow's.
    const push = get(job, 'permissions') ? pushPermission(job) : shared.push;
    for (const { name, span, admits, admission, power, grant, readsEvent } of agents) {
      if (admits === 'writers') continue;
      const isDirect = admits === 'anyone' && trigger.value !== 'workflow_run' && (readsEvent || text !== undefined);
      const started = { span: trigger.span, message: msg`an outsider can start the workflow through ${trigger.value}` };
      context.emit({
        kind: 'exposed-job',
        span,
        agent: name,
        ingress: isDirect ? 'direct' : 'indirect',
        power,
        canPush: push !== undefined,
        related: [started, admission, text, grant, push].flatMap((step) => step ?? []),
      });
    }
  }
};

export const githubActions: Adapter = {
  id: 'github-actions',
  name: 'Agents in GitHub Actions',
  files: [
    {
      patterns: ['.github/workflows/*.{yml,yaml}'],
      role: 'workflow',
      read: configReader(exposedJobs),
      recognises: (file) => agentWords.occursIn(file.searchable),
      shape: 'runs a coding agent',
    },
  ],
};
