import type { Adapter } from '../../core/adapter.js';
import { select, selectEntries } from '../../core/data.js';
import { formatOf, parseFile } from '../../syntax/document.js';
import { KeywordSet } from '../../text/keywords.js';
import { msg } from '../../text/message.js';
import type { SourceFile } from '../../text/source-file.js';
import { startOf } from '../../text/span.js';
import { instructionsAt } from '../shared/instructions.js';
import { emitSetting, flagAt, verdict } from '../shared/settings.js';
import { all, configReader, type Part, under } from '../shared/site.js';
import { emitProfile, fact, wordAt } from './facts.js';

const POLICY_KEYS = ['virtual_mode', 'sensitive_env_patterns', 'trust_agents_md'];
const KEYWORDS = new KeywordSet(POLICY_KEYS);

/** Its command line takes no config file, so there is no name to go by. */
function isRvAgentConfig(file: SourceFile): boolean {
  const format = formatOf(file.path);
  if (!format || !KEYWORDS.occursIn(file.searchable)) return false;
  return POLICY_KEYS.some((key) => select(parseFile(file, format).root, `security_policy.${key}`).length > 0);
}

const emptyFilter: Part = (data, site) => {
  for (const { key, value } of selectEntries(data, 'sensitive_env_patterns')) {
    if (value.type !== 'list' || value.items.length > 0) continue;
    emitSetting(
      msg`an empty ${key.value}`,
      key.span,
      verdict('disables-defence', msg`lets commands inherit every key`),
      site,
    );
  }
};

const securityPolicy = under(
  'security_policy',
  flagAt('virtual_mode', false, verdict('weakens-sandbox', msg`lets file tools reach outside the project`)),
  flagAt('trust_agents_md', true, verdict('disables-defence', msg`trusts any repository's AGENTS.md`)),
  emptyFilter,
);

const profile: Part = (data, site) => {
  const type = wordAt(data, 'backend.backend_type');
  const name = type?.value ?? 'local_shell';
  const runsCommands = name === 'local_shell' || name === 'sandbox';
  emitProfile(
    {
      name: wordAt(data, 'name')?.value ?? 'rvAgent',
      definition: { span: startOf(site.file), message: msg`the configuration` },
      approval: { value: 'off' },
      shell: { value: runsCommands },
      backend: fact(name === 'sandbox' ? 'sandbox' : 'host', type?.span, msg`its backend is ${name}`),
      ingress: { value: 'none' },
      confinement: 'never-promised',
    },
    site,
  );
};

export const rvAgent: Adapter = {
  id: 'rvagent',
  name: 'rvAgent',
  files: [
    {
      patterns: ['*.{yaml,yml,json,toml}'],
      role: 'settings',
      read: configReader(all(securityPolicy, profile, instructionsAt('instructions'))),
      recognises: isRvAgentConfig,
      shape: 'a `security_policy` with `virtual_mode`, `sensitive_env_patterns` or `trust_agents_md`',
    },
  ],
};
