import { describe, expect, test } from 'vitest';
import { findingsIn, scanFiles } from '../support/scan.js';
import { judges, lines, placesOf } from './support.js';

const CONFIG = 'personalities/ops/config.yaml';
const TOOLSET = 'personalities/ops/toolset.yaml';
const OFF = ['safety:', '  approvalMode: off'];
const BOT = ['slack.apps.0.bind.type: personality', 'slack.apps.0.bind.name: ops'];

const ops = (config, tools = ['- read_file']) => ({ [CONFIG]: lines(...config), [TOOLSET]: lines(...tools) });
const withShell = (...config) => ops(config, ['- terminal']);
const gateway = (...parts) => ({ 'config.yaml': lines(...parts) });
const unapproved = [`error profile/unapproved-channel ${CONFIG}:2`];
const dropped = (line, path = CONFIG) => [`warning permission/dropped-setting ${path}:${line}`];

describe('approvals off', () => {
  judges([
    ['on its own platform', ops([...OFF, 'platform: discord']), unapproved],
    ['on a platform that a comment hides from the load check', ops([...OFF, 'platform: slack # main']), unapproved],
    ['written with a dotted key', ops(['platform: slack', 'safety.approvalMode: off']), unapproved],
    ['bound to a bot', { ...ops(OFF), ...gateway(...BOT) }, unapproved],
    ['bound to a webhook', { ...ops(OFF), ...gateway('webhooks.deploys.personalityId: "ops"') }, unapproved],
    ...['discordToken', 'emailImapHost', 'telegramToken', 'slackBotToken', 'whatsapp.0.allowed_numbers'].map((key) => [
      `the default personality, with ${key}`,
      { ...ops(OFF), ...gateway('personality: ops', `${key}: x`) },
      unapproved,
    ]),
    [
      'bound in nested YAML',
      { ...ops(OFF), ...gateway('telegram:', '  bots:', '    - bind: { type: personality, name: ops }') },
      unapproved,
    ],
    ['bound from a .ethos folder beside it', { ...ops(OFF), '.ethos/config.yaml': lines(...BOT) }, unapproved],
    ['the default personality, with no channel', { ...ops(OFF), ...gateway('personality: ops') }, []],
    [
      'the default personality, where each bot is bound elsewhere',
      { ...ops(OFF), ...gateway('personality: ops', 'whatsapp.0.bind.name: desk') },
      [],
    ],
    [
      'a team of the same name is bound',
      { ...ops(OFF), ...gateway('slack.apps.0.bind.type: team', 'slack.apps.0.bind.name: ops') },
      [],
    ],
    [
      'its team is bound',
      {
        ...ops(OFF),
        ...gateway('slack.apps.0.bind.type: team', 'slack.apps.0.bind.name: desk'),
        'teams/desk.yaml': lines('members:', '  - personality: ops'),
      },
      [`error profile/unapproved-channel ${CONFIG}:2`],
    ],
    ['the binding is commented out', { ...ops(OFF), ...gateway('personality: desk', `# ${BOT[1]}`) }, []],
    ['another deployment binds the same name', { ...ops(OFF), 'other/config.yaml': lines(...BOT) }, []],
    ['no channel, with a shell', withShell(...OFF), [`warning profile/unapproved-shell ${CONFIG}:2`]],
    ['overridden by a later block', ops([...OFF, 'platform: slack', 'safety:', '  approvalMode: manual']), []],
    [
      'overriding an earlier value',
      ops(['safety:', '  approvalMode: manual', '  approvalMode: off', 'platform: slack']),
      [`error profile/unapproved-channel ${CONFIG}:3`],
    ],
  ]);

  test('with no channel and no shell it is a note', async () => {
    expect(await findingsIn(ops(OFF), { notes: true })).toEqual([`note profile/approvals-off ${CONFIG}:2`]);
  });

  test('the finding names the binding and the shell', async () => {
    expect(await placesOf({ ...withShell(...OFF), ...gateway(...BOT) }, 'profile/unapproved-channel')).toEqual([
      `${CONFIG}:2`,
      'config.yaml:2',
      `${TOOLSET}:1`,
    ]);
  });
});

describe('open ingress', () => {
  const open = gateway(...BOT, 'channel_filter.slack.recipientAllowlist: U1,*');
  const openShell = ['error profile/open-shell config.yaml:3'];
  const openChannel = ['warning profile/open-channel config.yaml:3'];
  judges([
    ['with a shell', { ...withShell('name: Ops'), ...open }, openShell],
    ['with a background process tool', { ...ops(['name: Ops'], ['- process_start']), ...open }, openShell],
    [
      'with a wildcard that is not valid YAML',
      { ...withShell('name: Ops'), ...gateway(...BOT, 'channel_filter.slack.recipientAllowlist: *') },
      openShell,
    ],
    ['with no shell', { ...ops(['name: Ops']), ...open }, openChannel],
    ['with a toolset of comments only', { ...ops(['name: Ops'], ['# none']), ...open }, openChannel],
    [
      'with an empty toolset',
      { ...ops(['name: Ops']), [TOOLSET]: '', ...open },
      [...openShell, ...dropped(1, TOOLSET)],
    ],
    [
      'with the shell withheld from that channel',
      { ...withShell('name: Ops'), 'config.yaml': `${open['config.yaml']}channel_toolsets.slack: web_search\n` },
      openChannel,
    ],
    [
      'on its own platform',
      { ...withShell('platform: email'), ...gateway('#', '#', 'channel_filter.email.enable: false') },
      openShell,
    ],
    ['to a personality that is only a SOUL.md', { 'personalities/ops/SOUL.md': 'Be brief.\n', ...open }, openShell],
    ['to a personality that is kept elsewhere', open, openChannel],
    [
      'to the built-in engineer',
      gateway('personality: engineer', 'discordToken: x', 'channel_filter.discord.enable: false'),
      openShell,
    ],
    [
      'on a platform that it is not bound to',
      { ...withShell('name: Ops'), ...gateway(...BOT, 'channel_filter.telegram.enable: false') },
      [],
    ],
    [
      'a key that Ethos does not read leaves the filter on',
      { ...withShell('name: Ops'), ...gateway(...BOT, 'channel_filter.slack.enabled: false') },
      [],
    ],
  ]);
});

describe('shell and backend', () => {
  const unconfined = [`error profile/unconfined-shell ${TOOLSET}:1`];
  const constitution = (...parts) => ({ 'constitution.yaml': lines(...parts) });
  judges([
    ['on the host with a channel', withShell('execution: local', 'platform: slack'), unconfined],
    ['over ssh, which falls back to the host', withShell('execution: ssh'), [`warning profile/host-shell ${CONFIG}:1`]],
    [
      'on the host by a variable',
      { ...withShell('name: Ops'), '.env': 'ETHOS_EXECUTION_BACKEND=local\n' },
      ['warning profile/host-shell .env:1'],
    ],
    [
      'on the host against the constitution',
      { ...withShell('execution: local'), ...constitution('execution:', '  forbidLocal: true') },
      unconfined,
    ],
    [
      'in the default sandbox, as the constitution asks',
      { ...withShell('name: Ops'), ...constitution('execution:', '  requireSandbox: true') },
      [],
    ],
    ['in the default sandbox, with known senders', { ...withShell('name: Ops'), ...gateway(...BOT) }, []],
    ['bash on a backend called docker', ops(['execution: docker'], ['- bash']), unconfined],
    ['bash in a flow list', ops(['name: Ops'], ['[bash, read_file]']), unconfined],
    ['bash in quotes, with a comment', ops(['name: Ops'], ['- "bash" # builds']), unconfined],
    ['execute_code, as a shipped personality lists it', ops(['name: Ops'], ['- execute_code']), []],
    [
      'a forbidden tool',
      { ...withShell('name: Ops'), ...constitution('forbidden:', '  tools:', '    - terminal') },
      [`error profile/forbidden-tool ${TOOLSET}:1`],
    ],
    [
      'a forbidden host',
      {
        ...ops(['safety:', '  network:', '    allow:', '      - paste.example']),
        ...constitution('forbidden: { hosts: [paste.example] }'),
      },
      [`warning profile/rejected-setting ${CONFIG}:4`],
    ],
    [
      'a folder outside the allowed roots',
      {
        ...ops(['fs_reach.read: /srv/data/in', 'fs_reach.write: /srv/database']),
        ...constitution('filesystem: { allowedMountRoots: [/srv/data] }'),
      },
      [`warning profile/rejected-setting ${CONFIG}:2`],
    ],
  ]);

  test('any shell is an error under the paranoid policy', async () => {
    expect(await findingsIn(withShell('name: Ops'), { policy: 'paranoid' })).toEqual([
      `error profile/no-strict-sandbox ${TOOLSET}:1`,
    ]);
    expect(await findingsIn(withShell('execution: local'), { policy: 'paranoid' })).toEqual([
      `error profile/host-shell ${CONFIG}:1`,
    ]);
    expect(await findingsIn(ops(['name: Ops']), { policy: 'paranoid' })).toEqual([]);
  });
});

describe('its own container', () => {
  const service = (name, image, line) => ({
    'docker-compose.prod.yml': lines('services:', `  ${name}:`, `    image: ${image}`, `    ${line}`),
  });
  const breach = ['error profile/container-breach docker-compose.prod.yml:4'];
  judges([
    ...[
      'volumes: ["/:/host:ro"]',
      'pid: host',
      'network_mode: host',
      'volumes: [{ type: bind, source: /var/run/docker.sock, target: /s }]',
    ].map((line) => [
      line,
      { ...withShell('name: Ops'), ...service('bot', 'registry.example:5000/team/ethos:2', line) },
      breach,
    ]),
    ['with only the built-in personalities', service('bot', 'ethosagent/ethos', 'privileged: true'), breach],
    [
      'when no personality has a shell',
      { ...ops(['name: Ops']), ...service('ethos', 'ethosagent/ethos', 'privileged: true') },
      [],
    ],
    [
      'with its state in a folder nearby',
      {
        'state/personalities/a/config.yaml': 'name: A\n',
        'state/personalities/a/SOUL.md': 'Be brief.\n',
        ...service('bot', 'team/ethos-gateway', 'ipc: host'),
      },
      breach,
    ],
    ['other software of the same name', service('ethos', 'miners/ethos', 'privileged: true'), []],
    [
      'a service beside it',
      { ...withShell('name: Ops'), ...service('ethos-backup', 'restic/restic', 'privileged: true') },
      [],
    ],
  ]);
});

describe('where the parser differs from YAML', () => {
  const invalid = [`error profile/invalid-approval-mode ${CONFIG}:2`];
  const smart = 'name: Ops\nsafety:\n  approvalMode: smart\n';
  judges([
    ['a dotted safety key', ops(['safety.approvalMode: smart']), dropped(1)],
    ['an inline safety block', ops(['safety: { approvalMode: smart }']), dropped(1)],
    ['a comment after safety', ops(['safety: # reviewed', '  approvalMode: smart']), dropped(2)],
    ['a key outside safety', ops(['approvalMode: smart']), dropped(1)],
    ['another spelling', ops(['safety:', '  approval_mode: smart']), dropped(2)],
    ['an inline list', ops(['safety:', '  network:', '    deny: [a.example]']), dropped(3)],
    [
      'an inline list that YAML takes for aliases',
      ops(['safety:', '  network:', '    deny: [*.a.example]']),
      dropped(3),
    ],
    [
      'an inline list after a value that YAML rejects',
      ops(['description: Use when: deploying', 'safety:', '  network:', '    allow: [a.example]']),
      dropped(4),
    ],
    [
      'a dotted key after a value that YAML rejects',
      ops(['description: Use when: deploying', 'safety.approvalMode: smart']),
      dropped(2),
    ],
    ['an empty inline denylist', ops(['safety:', '  network:', '    deny: []']), []],
    ['patterns with no switch', ops(['safety:', '  piiRedaction:', '    extraPatterns:', '      - ID7']), dropped(3)],
    ['an empty inline allowlist', ops(['safety:', '  network:', '    allow: []']), dropped(3)],
    ['items level with their key', ops(['safety:', '  network:', '    allow:', '    - a.example']), dropped(3)],
    [
      'a comment before the first item',
      ops(['safety:', '  network:', '    allow:', '      # partners', '      - a.example']),
      dropped(3),
    ],
    [
      'a comment after a denied host',
      ops(['safety:', '  network:', '    deny:', '      - a.example # leaks']),
      dropped(3),
    ],
    ['a comment after a boolean', ops(['safety:', '  piiRedaction:', '    enabled: true # always']), dropped(3)],
    ['a comment after the mode', ops(['safety:', '  approvalMode: manual # ask']), invalid],
    ['false for the mode', ops(['safety:', '  approvalMode: false']), invalid],
    ['a mode in capitals', ops(['safety:', '  approvalMode: Smart']), invalid],
    ['CRLF', { ...ops([]), [CONFIG]: smart.replaceAll('\n', '\r\n') }, dropped(3)],
    [
      'CRLF where only a default is lost',
      { ...ops([]), [CONFIG]: 'safety:\r\n  approvalMode: manual\r\n' },
      dropped(2),
    ],
    ['CRLF on a line that protects nothing', { ...ops([]), [CONFIG]: smart.replace('\n', '\r\n') }, []],
    [
      'CRLF hides no danger',
      { ...ops([]), [CONFIG]: 'safety:\r\n  approvalMode: off\r\nplatform: slack\r\n' },
      unapproved,
    ],
    ['a byte order mark before safety', ops(['\ufeffsafety:', '  approvalMode: smart']), dropped(2)],
    ['a byte order mark before the name', { ...ops([]), [CONFIG]: `\ufeff${smart}` }, []],
    [
      'a second safety block',
      ops(['safety:', '  network:', '    allow:', '      - a.example', 'safety:', '  approvalMode: manual']),
      dropped(3),
    ],
    ['a dropped setting that repeats the default', ops(['safety.approvalMode: manual']), []],
    ['a value that YAML rejects', ops(['description: Use when: deploying', 'safety:', '    approvalMode: smart']), []],
    ['another nested key', ops(['model:', '  default: small']), [`warning profile/rejected-setting ${CONFIG}:1`]],
    ['inline deny rules', ops(['safety:', '  denyRules: [rm]']), [`warning profile/rejected-setting ${CONFIG}:2`]],
    ['deny rules as a list', ops(['safety:', '  denyRules:', '    - "rm -rf"']), []],
    [
      'tools under a heading that denies them',
      ops(['name: Ops'], ['allow:', '  - read_file', 'disabled:', '  - terminal']),
      dropped(4, TOOLSET),
    ],
    [
      'a toolset in the config',
      { [CONFIG]: lines('toolset:', '  - read_file'), 'personalities/ops/SOUL.md': 'Be brief.\n' },
      dropped(1),
    ],
    [
      'redaction on a bot',
      gateway('personality: ops', 'telegram.bots.0.piiRedaction: true'),
      dropped(2, 'config.yaml'),
    ],
    [
      'a constructor option as a key',
      gateway('personality: ops', 'whatsapp.0.allowedJids: 15550100'),
      dropped(2, 'config.yaml'),
    ],
  ]);
});

describe('defences and reach', () => {
  judges([
    [
      'the downgrade is off',
      ops(['safety:', '  injectionDefense:', '    postReadDowngrade:', '      enabled: false']),
      [`warning permission/defence-off ${CONFIG}:4`],
    ],
    [
      'private addresses',
      ops(['safety:', '  network:', '    allow_private_urls: true']),
      [`warning permission/defence-off ${CONFIG}:3`],
    ],
    ...['/', '~', '/Users/sam', './in, ~/.ssh'].map((path) => [
      `fs_reach over ${path}`,
      ops([`fs_reach.read: ${path}`]),
      [`warning permission/broad-access ${CONFIG}:1`],
    ]),
    ['fs_reach over a project', ops(['fs_reach.write: ~/work/site']), []],
  ]);
});

describe('recognition', () => {
  const files = { 'config.yaml': lines(...OFF, 'platform: slack'), 'SOUL.md': 'Be brief.\n' };
  const loaded = async (tree) =>
    (await scanFiles(tree)).inventory.loaded.filter(({ agents }) => agents.includes('ethos')).map(({ path }) => path);

  test('a personality folder is the target', async () => {
    expect(await findingsIn(files, { location: ['ops'] })).toEqual(['error profile/unapproved-channel config.yaml:2']);
  });

  test.each([CONFIG, TOOLSET, 'config.yaml'])('%s alone is the target', async (path) => {
    expect(await findingsIn({ ...ops(OFF), ...gateway(...BOT) }, { paths: [path] })).toEqual(unapproved);
  });

  test('the state folder may have any name', async () => {
    const tree = {
      'bots/config.yaml': lines(...BOT),
      'bots/voices/ops/config.yaml': lines(...OFF),
      'bots/voices/ops/SOUL.md': 'Be brief.\n',
    };
    expect(await findingsIn(tree)).toEqual(['error profile/unapproved-channel bots/voices/ops/config.yaml:2']);
  });

  test('its prompt files, servers and constitution are loaded', async () => {
    const extra = {
      'personalities/ops/SOUL.md': 'Be brief.\n',
      'personalities/ops/skills/tidy.md': 'Tidy.\n',
      'mcp.json': '[]',
      'constitution.yaml': 'a: 1\n',
    };
    expect(await loaded({ ...ops(['name: Ops']), ...extra })).toEqual(
      [CONFIG, TOOLSET, ...Object.keys(extra)].toSorted(),
    );
  });

  test('a server in the mcp.json array is a command', async () => {
    const tree = {
      '.ethos/mcp.json': '[{ "name": "notes", "transport": "stdio", "command": "node", "args": ["notes.js"] }]',
    };
    expect((await scanFiles(tree)).inventory.commands.map(({ name, command }) => [name, command])).toEqual([
      ['notes', 'node notes.js'],
    ]);
  });

  test("another framework's config beside a SOUL.md is not a personality", async () => {
    expect(
      await loaded({ 'bot/config.yaml': lines('model:', '  default: small'), 'bot/SOUL.md': 'Be brief.\n' }),
    ).toEqual([]);
  });
});
