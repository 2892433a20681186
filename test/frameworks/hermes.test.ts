import { describe, expect, test } from 'vitest';
import { findingsIn, scanFiles } from '../support/scan.js';
import { judges, lines, placesOf } from './support.js';

const home = (config, ...env) => ({ 'bot/config.yaml': lines(...config), 'bot/.env': lines(...env) });
const LOCAL = ['terminal:', '  backend: local'];
const DOCKER = ['terminal:', '  backend: docker'];
const OFF = ['approvals:', '  mode: off'];
const ERROR = ['error profile/open-shell bot/.env:1'];
const WARNING = ['warning profile/open-channel bot/.env:1'];

describe('ingress and approval', () => {
  judges([
    [
      'open on one platform, with the mode read as false',
      home(['approvals:', '  mode: false'], 'DISCORD_ALLOW_ALL_USERS=true'),
      ERROR,
    ],
    ['open by a wildcard, in YOLO mode', home(LOCAL, 'SLACK_ALLOWED_USERS=*', 'export HERMES_YOLO_MODE=1'), ERROR],
    ['open over ssh', home([...OFF, 'terminal:', '  backend: ssh'], 'GATEWAY_ALLOW_ALL_USERS=1'), ERROR],
    ['open with approvals on', home(LOCAL, 'GATEWAY_ALLOW_ALL_USERS=true'), WARNING],
    ['open with a container', home([...OFF, ...DOCKER], 'GATEWAY_ALLOW_ALL_USERS=true'), WARNING],
    [
      'open on a platform with no shell or files',
      home([...OFF, 'platform_toolsets:', '  slack: [web]'], 'SLACK_ALLOW_ALL_USERS=true'),
      ['warning profile/unapproved-shell bot/config.yaml:2'],
    ],
    [
      'open on a platform with the preset for webhooks',
      home([...OFF, 'platform_toolsets:', '  slack: [hermes-webhook]'], 'SLACK_ALLOW_ALL_USERS=true'),
      ['warning profile/unapproved-shell bot/config.yaml:2'],
    ],
    [
      'open on a platform with files only',
      home([...LOCAL, 'platform_toolsets:', '  slack: [file]'], 'SLACK_ALLOW_ALL_USERS=true'),
      WARNING,
    ],
    [
      'open on a platform with its preset',
      home([...OFF, 'platform_toolsets:', '  slack: [hermes-slack]'], 'SLACK_ALLOW_ALL_USERS=true'),
      ERROR,
    ],
    [
      'open to all, where one connected platform has no list',
      home(
        [...OFF, 'platform_toolsets:', '  slack: [web]'],
        'GATEWAY_ALLOW_ALL_USERS=true',
        'SIGNAL_ACCOUNT=+15550100',
      ),
      ERROR,
    ],
    [
      'known senders with approvals off',
      home(OFF, 'SLACK_ALLOWED_USERS=U1'),
      ['warning profile/unapproved-shell bot/config.yaml:2'],
    ],
    [
      'scheduled jobs that approve everything',
      home(['approvals:', '  cron_mode: approve']),
      ['warning profile/unapproved-shell bot/config.yaml:2'],
    ],
    [
      'known senders with approvals on',
      home(LOCAL, 'SLACK_ALLOWED_USERS=U1', '# GATEWAY_ALLOW_ALL_USERS=true', 'HERMES_YOLO_MODE=0'),
      [],
    ],
    ['approvals off in a container', home([...OFF, ...DOCKER], 'SLACK_ALLOWED_USERS=U1'), []],
    [
      'an example dotenv file',
      { 'bot/config.yaml': lines(...LOCAL), 'bot/.env.example': 'GATEWAY_ALLOW_ALL_USERS=true\n' },
      [],
    ],
    [
      'a dotenv file with no config',
      { '.hermes/.env': lines('GATEWAY_ALLOW_ALL_USERS=true', 'HERMES_YOLO_MODE=true') },
      ['error profile/open-shell .hermes/.env:1'],
    ],
    [
      'other software with the same keys',
      home(['terminal:', '  backend: xterm', 'approvals:', '  mode: two-person'], 'GATEWAY_ALLOW_ALL_USERS=true'),
      [],
    ],
  ]);

  test('the finding names the lines of both files', async () => {
    expect(await placesOf(home([...OFF, ...LOCAL], 'GATEWAY_ALLOW_ALL_USERS=true'), 'profile/open-shell')).toEqual([
      'bot/.env:1',
      'bot/config.yaml:2',
      'bot/config.yaml:4',
    ]);
  });

  test('a copy of its home folder is the target', async () => {
    expect(await findingsIn({ '.env': 'HERMES_YOLO_MODE=1\n' }, { location: ['.hermes'] })).toEqual([
      'warning profile/unapproved-shell .env:1',
    ]);
  });
});

describe('containers', () => {
  const breach = ['error profile/container-breach bot/config.yaml:3'];
  const compose = (line) => ({
    'compose.yml': lines('services:', '  gateway:', '    image: nousresearch/hermes-agent:1', `    ${line}`),
  });
  judges([
    ['the host network', home([...DOCKER, '  docker_extra_args: [--network, host]']), breach],
    ['the socket', home([...DOCKER, '  docker_volumes: ["/var/run/docker.sock:/var/run/docker.sock"]']), breach],
    ['settings for a backend that is not in use', home([...LOCAL, '  docker_extra_args: [--privileged]']), []],
    [
      'a forwarded key',
      home([...DOCKER, '  docker_forward_env: [LANG, OPENAI_API_KEY]']),
      ['warning permission/broad-access bot/config.yaml:3'],
    ],
    ['its own container is privileged', compose('privileged: true'), ['error profile/container-breach compose.yml:4']],
    [
      "its own container is on the host's network",
      compose('network_mode: host'),
      ['warning permission/weak-sandbox compose.yml:4'],
    ],
  ]);
});

test('its servers and hooks are commands, and its home is no Ethos personality', async () => {
  const config = [
    ...LOCAL,
    'mcp_servers:',
    '  notes: { command: notes-mcp }',
    'hooks:',
    '  pre_tool_call:',
    '    - command: guard-tool',
  ];
  const { inventory } = await scanFiles({ ...home(config), 'bot/SOUL.md': 'Be brief.\n' });
  expect(inventory.commands.map(({ command }) => command).toSorted()).toEqual(['guard-tool', 'notes-mcp']);
  expect(inventory.agents.map(({ id }) => id)).not.toContain('ethos');
});
