import { resolve } from 'node:path';
import { AgentLintError } from '../core/errors.js';
import { FAIL_ON_CHOICES, POLICY_NAMES } from '../core/policy.js';
import type { FailOn, PolicyName } from '../core/result.js';
import { ifAsked, REVIEW_APIS, type ReviewOptions } from '../project/review/options.js';
import { input } from './runner.js';

/** Paths are absolute. */
export interface Inputs {
  readonly workspace: string;
  readonly paths: readonly string[];
  readonly policy?: PolicyName;
  readonly failOn?: FailOn;
  readonly config?: string;
  readonly trustHead: boolean;
  readonly acceptLabel: boolean;
  readonly base?: string;
  readonly sarifFile: string;
  readonly review?: ReviewOptions;
}

function choice<T extends string>(name: string, choices: readonly T[]): T | undefined {
  const value = input(name);
  const chosen = choices.find((option) => option === value?.toLowerCase());
  if (value !== undefined && chosen === undefined) {
    throw new AgentLintError(`the input ${name} must be one of ${choices.join(', ')}, not "${value}"`);
  }
  return chosen;
}

function number(name: string): number | undefined {
  return input(name) === undefined ? undefined : Number(input(name));
}

export function readInputs(): Inputs {
  const workspace = resolve(process.env.GITHUB_WORKSPACE ?? '.');
  const lines = (input('path') ?? '.').split('\n').map((line) => line.trim());
  const config = input('config');
  return {
    workspace,
    paths: lines.filter(Boolean).map((line) => resolve(workspace, line)),
    policy: choice('policy', POLICY_NAMES),
    failOn: choice('fail-on', FAIL_ON_CHOICES),
    config: config && resolve(workspace, config),
    trustHead: choice('trust-head', ['true', 'false']) === 'true',
    acceptLabel: choice('accept-label', ['true', 'false']) === 'true',
    base: input('base'),
    sarifFile: resolve(workspace, input('sarif-file') ?? 'agent-lint.sarif'),
    review: ifAsked({
      url: input('review'),
      model: input('review-model'),
      api: choice('review-api', REVIEW_APIS),
      command: input('review-command'),
      dryRun: choice('review-dry-run', ['true', 'false']) === 'true',
      budget: number('review-budget'),
      timeout: number('review-timeout'),
      jobs: number('review-jobs'),
    }),
  };
}
