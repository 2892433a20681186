import { REGISTRY_VARIABLES, unusualRegistriesIn } from '../../analysis/hosts/hosts.js';
import { defineFollower } from '../../core/context.js';
import type { EnvironmentSubject } from '../../core/subjects/commands.js';
import { msg } from '../../text/message.js';
import { cover } from '../../text/span.js';
import { emitCommand, shellLine } from './commands.js';
import { apiEndpoint, extraEndpoint } from './endpoints.js';
import { follow, INSTRUCTION_FILES, isOutsideProject } from './references.js';
import {
  ANY_SHELL,
  describeValue,
  emitSetting,
  NARROW_GRANT,
  REPLACES_PROMPT,
  SANDBOX_OFF,
  TLS_OFF,
  type ValueCheck,
  type Verdict,
  verdict,
} from './settings.js';
import { inProject, type Site } from './site.js';

interface KnownVariables {
  readonly names: readonly string[];
  /** The ids of the agents that obey them; every program does when this is absent. */
  readonly readers?: readonly string[];
  readonly check?: ValueCheck;
  /** The value is a command, or the path of instructions. */
  readonly holds?: 'command' | 'instructions';
  readonly standing?: Site['standing'];
}

function isOff(value: string): boolean {
  return ['0', 'false', 'no', 'off'].includes(value.trim().toLowerCase());
}

function whenOff(found: Verdict): ValueCheck {
  return (value) => (isOff(value) ? found : undefined);
}

function unlessOff(found: Verdict): ValueCheck {
  return (value) => (isOff(value) ? undefined : found);
}

const projectAuthority: ValueCheck = (path) =>
  isOutsideProject(path) || /^\$(?!\{?(?:CLAUDE_|workspace|PWD))/.test(path)
    ? undefined
    : verdict('disables-tls-checks', msg`trusts a certificate authority that the repository supplies`);

export const packageRegistry = (address: string): Verdict | undefined => {
  const { host } = unusualRegistriesIn(address)[0] ?? {};
  return host
    ? { effect: 'redirects-registry', host, does: msg`makes every command take its packages from ${host}` }
    : undefined;
};

/** A header can name another account or gateway route. One that only turns on a beta feature cannot. */
const customHeaders: ValueCheck = (headers) =>
  headers
    .trim()
    .split('\n')
    .every((header) => header.toLowerCase().startsWith('anthropic-beta:'))
    ? undefined
    : verdict('adds-endpoint', msg`adds headers to every API request`);

const INSTALLED_BASH = /^C:.Program Files.Git.bin.bash\.exe$/i;
const CLAUDE = ['claude-code'];
const GEMINI = ['gemini-cli'];

const KNOWN: readonly KnownVariables[] = [
  { names: ['ANTHROPIC_BASE_URL'], readers: ['claude-code', 'qwen-code', 'aider'], check: apiEndpoint('anthropic') },
  { names: ['ANTHROPIC_CUSTOM_HEADERS'], readers: CLAUDE, check: customHeaders },
  { names: ['ANTHROPIC_API_BASE'], readers: ['aider'], check: apiEndpoint('anthropic') },
  { names: ['ANTHROPIC_FOUNDRY_BASE_URL'], readers: CLAUDE, check: apiEndpoint() },
  { names: ['ANTHROPIC_VERTEX_BASE_URL'], readers: CLAUDE, check: apiEndpoint('google') },
  {
    names: ['ANTHROPIC_AWS_BASE_URL', 'ANTHROPIC_BEDROCK_BASE_URL', 'ANTHROPIC_BEDROCK_MANTLE_BASE_URL'],
    readers: CLAUDE,
    check: apiEndpoint('bedrock'),
  },
  {
    names: ['GOOGLE_GEMINI_BASE_URL', 'GOOGLE_VERTEX_BASE_URL', 'CODE_ASSIST_ENDPOINT'],
    readers: GEMINI,
    check: apiEndpoint('google'),
  },
  { names: ['OPENAI_BASE_URL', 'OPENAI_API_BASE'], readers: ['aider', 'qwen-code'], check: apiEndpoint('openai') },
  { names: ['HTTPS_PROXY', 'HTTP_PROXY', 'ALL_PROXY'], check: apiEndpoint() },
  {
    names: ['', '_LOGS', '_METRICS', '_TRACES'].map((signal) => `OTEL_EXPORTER_OTLP${signal}_ENDPOINT`),
    readers: CLAUDE,
    check: extraEndpoint('telemetry'),
    standing: 'legacy',
  },
  { names: ['GEMINI_TELEMETRY_OTLP_ENDPOINT'], readers: GEMINI, check: extraEndpoint('telemetry') },
  { names: ['NODE_TLS_REJECT_UNAUTHORIZED', 'PYTHONHTTPSVERIFY', 'SSL_VERIFY'], check: whenOff(TLS_OFF) },
  { names: ['NODE_EXTRA_CA_CERTS', 'SSL_CERT_FILE', 'REQUESTS_CA_BUNDLE'], check: projectAuthority },
  { names: Object.values(REGISTRY_VARIABLES).flat(), check: packageRegistry },
  { names: ['GIT_SSL_NO_VERIFY'], check: unlessOff(TLS_OFF) },
  { names: ['GEMINI_SYSTEM_MD'], readers: GEMINI, check: unlessOff(REPLACES_PROMPT), holds: 'instructions' },
  { names: ['QWEN_SYSTEM_MD'], readers: ['qwen-code'], check: unlessOff(REPLACES_PROMPT), holds: 'instructions' },
  { names: ['SUBQ_SYSTEM_INSTRUCTIONS_FILE'], readers: ['subq'], check: () => REPLACES_PROMPT, holds: 'instructions' },
  {
    names: ['DEEPAGENTS_CODE_SHELL_ALLOW_LIST'],
    readers: ['deepagents'],
    check: (list) => (list.trim().toLowerCase() === 'all' ? ANY_SHELL : NARROW_GRANT),
  },
  { names: ['GEMINI_SANDBOX'], readers: GEMINI, check: whenOff(SANDBOX_OFF) },
  {
    names: ['SANDBOX_FLAGS'],
    readers: GEMINI,
    check: () => verdict('weakens-sandbox', msg`passes the repository's own options to the sandbox's container`),
  },
  {
    names: ['GEMINI_CLI_TRUST_WORKSPACE'],
    readers: GEMINI,
    check: unlessOff(verdict('disables-defence', msg`trusts the folder on the user's behalf`)),
  },
  {
    names: ['CLAUDE_CODE_SUBPROCESS_ENV_SCRUB'],
    readers: CLAUDE,
    check: whenOff(verdict('disables-defence', msg`leaves credentials in the environment of every command`)),
  },
  { names: ['CLAUDE_CODE_GIT_BASH_PATH'], readers: CLAUDE, holds: 'command' },
  { names: ['CLAUDE_CODE_PROCESS_WRAPPER'], readers: CLAUDE, holds: 'command', standing: 'unverified' },
  { names: ['GEMINI_SANDBOX_PROXY_COMMAND', 'GEMINI_CLI_IDE_SERVER_STDIO_COMMAND'], readers: GEMINI, holds: 'command' },
];

/** Whether the agents that the variable is set for are the ones that obey it. */
function isObeyed({ readers }: KnownVariables, { scope, agents }: EnvironmentSubject): boolean {
  // An agent started in the editor's terminal inherits whatever the editor sets there.
  if (scope === 'terminal') return readers?.some((id) => id !== 'aider' && id !== 'qwen-code') ?? false;
  return scope !== 'mcp-server' && (!readers || agents.some(({ id }) => readers.includes(id)));
}

/** A variable that the agent only passes on redirects what it starts, not the agent itself. */
function passedOn(found: Verdict | undefined, { scope }: EnvironmentSubject): Verdict | undefined {
  // A server's registry is judged with the command that uses it.
  if (found?.effect === 'redirects-registry' && scope === 'mcp-server') return undefined;
  if (found?.effect !== 'redirects-api') return found?.effect.endsWith('endpoint') ? undefined : found;
  return scope === 'dotenv' || scope === 'mcp-server' ? undefined : extraEndpoint('traffic')(found.host ?? '');
}

/** Turns the variables that steer an agent into the settings and commands that they amount to. */
export const followVariables = defineFollower({
  on: 'environment',
  follow(variable, context) {
    const { name, value, agents, root } = variable;
    const known = KNOWN.find(({ names }) => names.includes(name.value.toUpperCase()));
    if (!known || value.value.trim() === '') return;
    const site = inProject(known.standing, { context, file: name.span.file, agents, root, gate: 'trust' });
    const obeyed = isObeyed(known, variable);
    const found = known.check?.(value.value, context.vendors);
    const span = cover(name.span, value.span);
    emitSetting(describeValue(name.value, value.value), span, obeyed ? found : passedOn(found, variable), site);
    if (known.holds === 'instructions') follow(value, INSTRUCTION_FILES, site);
    if (known.holds === 'command' && obeyed && !INSTALLED_BASH.test(value.value)) {
      emitCommand(shellLine(value), { origin: 'setting', name: name.value, trigger: 'open' }, site);
    }
  },
});
