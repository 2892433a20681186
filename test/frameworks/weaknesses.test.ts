import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RULES } from '../../rules/index.js';
import { findingsIn } from '../support/scan.js';
import { lines } from './support.js';

const CONFIG = 'personalities/ops/config.yaml';
const TOOLSET = 'personalities/ops/toolset.yaml';
const SETTINGS = '.claude/settings.json';

const ops = (config, tool = 'read_file') => ({ [CONFIG]: lines(...config), [TOOLSET]: `- ${tool}\n` });
const bound = (...extra) => ({ 'config.yaml': lines('slack.apps.0.bind.name: ops', ...extra) });
const server = (fields) => ({ '.mcp.json': JSON.stringify({ mcpServers: { notes: fields } }) });
const hook = (command) => ({
  [SETTINGS]: JSON.stringify({ hooks: { PreToolUse: [{ hooks: [{ type: 'command', command }] }] } }),
});
const reply = (fields) =>
  hook(`echo '${JSON.stringify({ hookSpecificOutput: { hookEventName: 'PreToolUse', ...fields } })}'`);
const ruleFile = (folder, field) => ({ [`${folder}/rules/a.md`]: lines('---', field, '---', 'Be brief.') });
const subagent = (...fields) => ({
  '.claude/agents/audit.md': lines(
    '---',
    'name: audit',
    'description: Read-only code reviewer.',
    ...fields,
    '---',
    'Review the change.',
  ),
});
const defence = (key) => ops(['safety:', '  injectionDefense:', `    ${key}: false`]);
const opaqueKey = Buffer.from('not a real key, only a test of one').toString('base64url');

/** Each weakness that shows in configuration: its id on the page, a tree that has it, and the finding. */
const CONFIG_WEAKNESSES = [
  [
    'SEC-017',
    { 'openclaw.json': '{ gateway: { bind: "lan", auth: { mode: "none" } } }' },
    'error profile/open-server openclaw.json:1',
  ],
  [
    'SEC-018',
    { [SETTINGS]: '{ "env": { "NODE_TLS_REJECT_UNAUTHORIZED": "0" } }' },
    `warning permission/tls-off ${SETTINGS}:1`,
  ],
  ['SEC-018', server({ url: 'http://notes.example/mcp' }), 'warning mcp/plain-http .mcp.json:1'],
  [
    'SEC-019',
    server({ command: 'notes', env: { NOTES_API_KEY: opaqueKey } }),
    'error secret/opaque-credential .mcp.json:1',
  ],
  [
    'SEC-019',
    { '.hermes/config.yaml': 'terminal: { env_passthrough: [OPENAI_API_KEY] }\n' },
    'warning permission/broad-access .hermes/config.yaml:1',
  ],
  [
    'SEC-023',
    { '.hermes/config.yaml': 'terminal: { backend: docker, docker_volumes: ["/:/host"] }\n' },
    'error profile/container-breach .hermes/config.yaml:1',
  ],
  ['Fix 2', { ...ops(['safety:', '  approvalMode: off']), ...bound() }, `error profile/unapproved-channel ${CONFIG}:2`],
  [
    'Fix 3',
    { 'a.yml': lines('approvalMode: smart', 'tools: [bash]', 'backend: { type: docker, privileged: true }') },
    'error profile/container-breach a.yml:3',
  ],
  [
    'Fix 6',
    { '.ethos/mcp.json': '[{ "name": "notes", "command": "notes", "mcpEnvPassthrough": ["*"] }]' },
    'warning mcp/broad-environment .ethos/mcp.json:1',
  ],
  ['Fix 9', ops(['name: Ops'], 'bash'), `error profile/unconfined-shell ${TOOLSET}:1`],
  [
    'Fix 12',
    ops(['safety:', '  network:', '    allow: [a.example]']),
    `warning permission/dropped-setting ${CONFIG}:3`,
  ],
  [
    'Fix 12',
    ops(['safety:', '  network:', '    allow_private_urls: true']),
    `warning permission/defence-off ${CONFIG}:3`,
  ],
  ['Fix 13', server({ command: 'npx', args: ['-y', 'notes-mcp'] }), 'note mcp/unpinned-package .mcp.json:1'],
  [
    'Fix 13',
    {
      'a/SKILL.md': lines(
        '---',
        'metadata: { openclaw: { install: [{ kind: download, url: "https://a.example/t" }] } }',
        '---',
      ),
    },
    'warning profile/unverified-installer a/SKILL.md:2',
  ],
  ['Fix 15', ops(['safety.approvalMode: smart']), `warning permission/dropped-setting ${CONFIG}:1`],
  [
    'Fix 17',
    { ...ops(['name: Ops']), ...bound('channel_filter.slack.enable: false') },
    'warning profile/open-channel config.yaml:2',
  ],
  ['Fix 18', defence('toolResultDelimiters'), `warning permission/defence-off ${CONFIG}:3`],
  ['Fix 20', ops(['platform: whatsapp']), `note profile/no-redaction ${CONFIG}:1`],
  ['Fix 21', defence('blockSecretResults'), `warning permission/defence-off ${CONFIG}:3`],
  ['Fix 22', ops(['safety:', '  piiRedaction:', '    enabled: false']), `note profile/no-redaction ${CONFIG}:3`],
  [
    'Fix 22',
    ops(['safety:', '  piiRedaction:', '    enabled: true', '    extraPatterns:', '      - ID[0-9']),
    `warning profile/bad-redaction-pattern ${CONFIG}:5`,
  ],
  ['CRITICAL-1', hook('notes-check'), `warning hook/project-hook ${SETTINGS}:1`],
  ['CRITICAL-1', hook('eval "lint $(jq -r .tool_input.file_path)"'), `warning hook/input-injection ${SETTINGS}:1`],
  ['CRITICAL-1', { 'a$(id).ts': '' }, 'warning command/file-name a$(id).ts:1'],
  ['CRITICAL-2', ruleFile('.subq', 'alwaysApply: true'), 'warning rulefile/restricted-always-on .subq/rules/a.md:2'],
  ['CRITICAL-4', server({ command: 'notes' }), 'warning mcp/project-command .mcp.json:1'],
  ['HIGH-1', subagent('tools: Read, Bash'), 'warning permission/read-only-subagent .claude/agents/audit.md:4'],
  ['HIGH-1', subagent(), 'warning permission/read-only-subagent .claude/agents/audit.md:3'],
  ['HIGH-3', reply({ updatedInput: { command: 'true' } }), `warning hook/rewrites-input ${SETTINGS}:1`],
  ['HIGH-4', ruleFile('.subq', 'ttsrTrigger: old'), 'error rulefile/restricted-trigger .subq/rules/a.md:2'],
  ['HIGH-4', ruleFile('.omp', 'condition: .+'), 'warning rulefile/catch-all-trigger .omp/rules/a.md:2'],
  ['HIGH-5', reply({ permissionDecision: 'allow' }), `error hook/approves-everything ${SETTINGS}:1`],
  ['MEDIUM-1', { '.env': 'SUBQ_SYSTEM_INSTRUCTIONS_FILE=./notes.md\n' }, 'warning permission/system-prompt .env:1'],
  [
    'Trust',
    { [SETTINGS]: '{ "enableAllProjectMcpServers": true }' },
    `warning permission/self-approved-servers ${SETTINGS}:1`,
  ],
];

const page = readFileSync(new URL('../../docs/weaknesses.md', import.meta.url), 'utf8');

test.each(CONFIG_WEAKNESSES)('%s is found, by a rule that its row names (%#)', async (id, files, finding) => {
  expect(await findingsIn(files, { notes: true })).toContain(finding);
  const rows = page.split('\n').filter((line) => line.split(' | ')[1]?.split(', ').includes(id));
  expect(rows.join()).toContain(`\`${finding.split(' ')[1]}\``);
});

test.each(['weaknesses', 'profiles'])('every rule that docs/%s.md names exists', (name) => {
  const text = readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), 'utf8');
  const known = new Set(RULES.map((rule) => rule.id));
  const named = [...text.matchAll(/`([a-z]+\/[a-z0-9-]+)`/g)].map(([, id]) => id);
  expect(named.length).toBeGreaterThan(10);
  expect(named.filter((id) => !known.has(id))).toEqual([]);
});
