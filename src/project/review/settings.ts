import { basename } from 'node:path';
import { isLoopback, isServiceName } from '../../analysis/hosts/hosts.js';
import { requireChoice } from '../../core/choices.js';
import { AgentLintError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { KEY_VARIABLE, REVIEW_APIS, type ReviewOptions } from './options.js';

/** The options, checked and with their defaults. Only a dry run can have neither `url` nor `command`. */
export interface ReviewSettings extends ReviewOptions {
  readonly model: string;
  readonly api: NonNullable<ReviewOptions['api']>;
  readonly budget: number;
  readonly timeout: number;
  readonly jobs: number;
}

const PRIVATE_HOST = /^(?:10\.\d+|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.\d+\.\d+$|\.(?:local|internal)$/;
/** What each SDK adds to the base URL, and people paste with it. */
const ROUTES = { openai: /(?:\/chat\/completions)?\/?$/, anthropic: /(?:\/v1(?:\/messages)?)?\/?$/ };
const DAY_SECONDS = 86_400;
const MOST_JOBS = 64;

function wholeNumber(name: string, value: number, least: number, most = Number.MAX_SAFE_INTEGER): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  const range = most === Number.MAX_SAFE_INTEGER ? '' : ` from ${least} to ${most}`;
  throw new AgentLintError(`--review-${name} must be a whole number${range}`);
}

/** The address is never quoted, since it may hold a password. */
function baseUrlOf(address: string, api: ReviewSettings['api'], key: string | undefined): string {
  const url = URL.parse(address);
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') {
    throw new AgentLintError('--review takes the http or https URL of an endpoint, such as http://localhost:11434/v1');
  }
  if (url.username || url.password || url.search) {
    throw new AgentLintError(`the URL of --review may hold no password or query; put the key in ${KEY_VARIABLE}`);
  }
  const { hostname: host } = url;
  if (key && url.protocol === 'http:' && !isLoopback(host) && !isServiceName(host) && !PRIVATE_HOST.test(host)) {
    throw new AgentLintError(`the key would cross the internet to ${host} unencrypted; use https`);
  }
  return url.origin + url.pathname.replace(ROUTES[api], '');
}

/** A command goes by the name of its program. The variables before it may be secrets. */
function programOf(command: string): string {
  return basename(command.split(/\s+/).find((word) => word && !word.includes('=')) ?? 'the command');
}

export function settingsFrom(options: ReviewOptions): ReviewSettings {
  const { url, model, command, dryRun } = options;
  const api = requireChoice('--review-api', options.api, REVIEW_APIS) ?? 'openai';
  if (url !== undefined && command !== undefined) {
    throw new AgentLintError('give either --review or --review-command, not both');
  }
  if (url === undefined && !command?.trim() && !dryRun) {
    throw new AgentLintError('a review needs --review URL or --review-command COMMAND');
  }
  if (url !== undefined && !model) throw new AgentLintError('--review needs --review-model');
  const key = (options.key ?? process.env[KEY_VARIABLE])?.trim() || undefined;
  if (key && /[^ -~]/.test(key)) throw new AgentLintError(`${KEY_VARIABLE} holds a character that no key has`);
  return {
    ...options,
    url: url === undefined ? undefined : baseUrlOf(url, api, key),
    model: model || (command ? programOf(command) : 'a model'),
    api,
    key,
    budget: wholeNumber('budget', options.budget ?? LIMITS.reviewTokens, 0),
    timeout: wholeNumber('timeout', options.timeout ?? LIMITS.reviewMilliseconds / 1000, 1, DAY_SECONDS),
    jobs: wholeNumber('jobs', options.jobs ?? LIMITS.reviewJobs, 1, MOST_JOBS),
  };
}
