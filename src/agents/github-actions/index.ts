import type { Adapter } from '../../core/adapter.js';
import { type DataNode, entrySpan, get, itemsOf, select, selectEntries, textOf } from '../../core/data.js';
import { LIMITS } from '../../core/limits.js';
import type { Repository } from '../../core/repository.js';
import type { Step } from '../../core/step.js';
import { KeywordSet } from '../../text/keywords.js';
import { msg } from '../../text/message.js';
import { joinPath } from '../../text/paths.js';
import type { Located } from '../../text/span.js';
import { perFolder } from '../shared/per-folder.js';
import { configReader, type Part, type Site } from '../shared/site.js';
import { AGENT_WORDS, agentIn } from './agent-steps.js';
import { guardedJobs, hasGuard, outsiderText, outsiderTriggers } from './outsiders.js';

const agentWords = new KeywordSet(AGENT_WORDS);

function pushPermission(holder: DataNode): Step | undefined {
  const entries = [...selectEntries(holder, 'permissions'), ...selectEntries(holder, 'permissions.contents')];
  const entry = entries.find(({ value }) => ['write', 'write-all'].includes(textOf(value)?.value ?? ''));
  return entry && { span: entrySpan(entry), message: msg`the job's token can push` };
}

/** What a job has from the workflow round it, and from those that call that one. */
interface Exposure {
  readonly trigger: Located<string>;
  readonly text?: Step;
  readonly push?: Step;
}

const LOCAL_USE = /uses["']?: *["']?(\.\/[^\s"',}]*)/g;

/** The reusable workflow or composite action of this repository that a `uses` names. */
function calleeAt(uses: string, root: string, repository: Repository): string | undefined {
  const paths = ['', '/action.yml', '/action.yaml'].map((ending) => joinPath(root, uses + ending));
  return uses.startsWith('./')
    ? paths.map((path) => repository.find(path)).find((entry) => entry?.kind === 'file')?.path
    : undefined;
}

/** By file, whether it names an agent, and what it calls. */
const outlineOf = perFolder((path, repository) => {
  const file = repository.peek(path);
  const uses = [...(file?.text.matchAll(LOCAL_USE) ?? [])].map(([, value = '']) => value);
  return { namesAgent: file !== undefined && agentWords.occursIn(file.searchable), uses: new Set(uses) };
});

function leadsToAgent(path: string, root: string, repository: Repository): boolean {
  const reached = new Set([path]);
  for (const next of reached) {
    const { namesAgent, uses } = outlineOf(next, repository);
    // The reader leaves a gap where the search gives up.
    if (namesAgent || reached.size > LIMITS.calledWorkflows) return true;
    for (const value of uses) reached.add(calleeAt(value, root, repository) ?? path);
  }
  return false;
}

/** Judges the steps of one workflow's jobs, and all that they call. */
class Walk {
  #calls = 0;

  constructor(readonly site: Site) {}

  jobs(workflow: DataNode, outer: Exposure): void {
    const jobs = selectEntries(workflow, 'jobs.*');
    const guarded = guardedJobs(jobs);
    const shared = { ...outer, text: outsiderText(workflow) ?? outer.text };
    if (get(workflow, 'permissions')) shared.push = pushPermission(workflow);
    for (const { value: job } of jobs.filter(({ key }) => !guarded.has(key.value))) {
      // A job's own permissions replace the workflow's.
      const push = get(job, 'permissions') ? pushPermission(job) : shared.push;
      const exposure = { ...shared, text: outsiderText(job) ?? shared.text, push };
      this.#call(job, exposure);
      this.#steps(select(job, 'steps'), exposure);
    }
  }

  #call(caller: DataNode, exposure: Exposure): void {
    const { context, agents, root } = this.site;
    const uses = textOf(get(caller, 'uses'));
    const path = uses && calleeAt(uses.value, root, context.repository);
    if (!uses || !path || !leadsToAgent(path, root, context.repository)) return;
    if (!context.budget.allows('calledWorkflows', ++this.#calls, uses.span)) return;
    const file = context.load(path, 'workflow', agents);
    const callee = file && context.parse(file, 'yaml');
    if (!callee) return;
    this.jobs(callee, exposure);
    this.#steps(select(callee, 'runs.steps'), { ...exposure, text: outsiderText(callee) ?? exposure.text });
  }

  #steps(steps: readonly DataNode[], exposure: Exposure): void {
    const { trigger, text, push } = exposure;
    for (const step of itemsOf(steps).filter((one) => !hasGuard(one))) {
      this.#call(step, exposure);
      const agent = agentIn(step);
      if (!agent || agent.admits === 'writers') continue;
      const { name, span, admits, admission, power, grant, readsEvent } = agent;
      const isDirect = admits === 'anyone' && trigger.value !== 'workflow_run' && (readsEvent || text !== undefined);
      const started = { span: trigger.span, message: msg`an outsider can start the workflow through ${trigger.value}` };
      this.site.context.emit({
        kind: 'exposed-job',
        span,
        agent: name,
        ingress: isDirect ? 'direct' : 'indirect',
        power,
        canPush: push !== undefined,
        related: [started, admission, text, grant, push].flatMap((one) => one ?? []),
      });
    }
  }
}

const exposedJobs: Part = (workflow, site) => {
  const triggers = outsiderTriggers(workflow);
  const trigger = triggers.find(({ value }) => value !== 'workflow_run') ?? triggers[0];
  if (trigger) new Walk(site).jobs(workflow, { trigger });
};

export const githubActions: Adapter = {
  id: 'github-actions',
  name: 'Agents in GitHub Actions',
  source: 'anthropics/claude-code-action at 24dcd50; none for the actions of Codex and Gemini CLI',
  files: [
    {
      patterns: ['.github/workflows/*.{yml,yaml}'],
      role: 'workflow',
      read: configReader(exposedJobs),
      recognises: (file, repository, path) =>
        agentWords.occursIn(file.searchable) ||
        leadsToAgent(file.path, path.split('/').slice(0, -3).join('/'), repository),
      shape: 'runs a coding agent, itself or through a workflow or action of the repository',
    },
  ],
};
