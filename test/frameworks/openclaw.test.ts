import { describe, expect, test } from 'vitest';
import { findingsIn, scanFiles } from '../support/scan.js';
import { judges, lines, placesOf } from './support.js';

const claw = (...parts) => ({ 'openclaw.json': `{ ${parts.join(',\n')} }\n` });
const at = (finding, line = 1) => [`${finding} openclaw.json:${line}`];
const OPEN_DMS = 'channels: { signal: { dmPolicy: "open", allowFrom: ["*"] } }';
const OPEN_GROUPS = 'channels: { signal: { groupPolicy: "open" } }';
const sandbox = (mode, docker = '') =>
  `agents: { defaults: { sandbox: { mode: "${mode}", ${docker && `docker: { ${docker} }`} } } }`;
const ERROR = at('error profile/open-shell');
const WARNING = at('warning profile/open-channel');

describe('ingress', () => {
  judges([
    [
      'several open channels give one finding',
      claw('channels: { signal: { groupPolicy: "open" },\nslack: { groupPolicy: "open" } }'),
      ERROR,
    ],
    ['open groups', claw(OPEN_GROUPS), ERROR],
    ['an allowlist of everyone', claw('channels: { signal: { dmPolicy: "allowlist", allowFrom: ["*"] } }'), ERROR],
    ['the older keys', claw('channels: { discord: { dm: { policy: "open", allowFrom: ["*"] } } }'), ERROR],
    [
      'one open account',
      claw(
        'channels: { signal: { dmPolicy: "pairing", accounts: { home: {}, shop: { dmPolicy: "open", allowFrom: ["*"] } } } }',
      ),
      ERROR,
    ],
    ['a default for all channels', claw('channels: { defaults: { groupPolicy: "open" }, signal: {} }'), ERROR],
    [
      'every account closes it again',
      claw('channels: { signal: { groupPolicy: "open", accounts: { home: { groupPolicy: "disabled" } } } }'),
      [],
    ],
    [
      'a disabled account',
      claw('channels: { signal: { accounts: { shop: { enabled: false, groupPolicy: "open" } } } }'),
      [],
    ],
    [
      'a wildcard where messages are disabled',
      claw('channels: { signal: { dmPolicy: "disabled", allowFrom: ["*"] } }'),
      [],
    ],
    ['known senders on the defaults', claw('channels: { signal: { dmPolicy: "pairing" } }'), []],
    [
      'known senders with approvals switched off',
      claw('channels: { signal: {} }', 'tools: { exec: { security: "full", ask: "off" } }'),
      at('warning profile/unapproved-shell', 2),
    ],
  ]);

  test('a default that never asks is a note, and an error under the paranoid policy', async () => {
    expect(await findingsIn(claw('channels: { signal: {} }'), { notes: true })).toContain(
      'note profile/approvals-off openclaw.json:1',
    );
    expect(await findingsIn(claw('tools: { exec: { ask: "always" } }'), { policy: 'paranoid' })).toEqual(
      at('error profile/no-strict-sandbox'),
    );
  });
});

describe('an open channel', () => {
  const tools = (text) => claw(OPEN_DMS, `tools: { ${text} }`);
  judges([
    ['always asks', tools('exec: { ask: "always" }'), WARNING],
    ['has an allowlist', tools('exec: { security: "allowlist", ask: "off" }'), WARNING],
    ['has the newer mode ask', tools('exec: { mode: "ask" }'), WARNING],
    ['has the newer mode full', tools('exec: { mode: "full" }'), ERROR],
    ['asks on a miss, where nothing misses', tools('exec: { security: "full", ask: "on-miss" }'), ERROR],
    ['denies commands and keeps its file tools', tools('exec: { security: "deny" }'), WARNING],
    ['denies exec by its alias', tools('deny: ["Bash"]'), WARNING],
    ['denies only process', tools('deny: ["process"]'), ERROR],
    ['denies everything', tools('deny: ["*"]'), []],
    ['allows only a search', tools('allow: ["web_search"]'), []],
    ['has the minimal profile', tools('profile: "minimal"'), []],
    ['gets the shell back', tools('profile: "messaging", alsoAllow: ["exec"]'), ERROR],
    [
      'is tightened by the approvals file',
      { ...claw(OPEN_DMS), 'exec-approvals.json': '{ "defaults": { "security": "allowlist" } }' },
      WARNING,
    ],
    [
      'is not loosened by it',
      {
        ...tools('exec: { ask: "always" }'),
        'exec-approvals.json': '{ "defaults": { "security": "full", "ask": "off" } }',
      },
      WARNING,
    ],
    ['is sandboxed', claw(OPEN_DMS, sandbox('all')), WARNING],
    ['is a group, which non-main sandboxes', claw(OPEN_GROUPS, sandbox('non-main')), WARNING],
    ['is the main session, which non-main does not', claw(OPEN_DMS, sandbox('non-main')), ERROR],
    [
      'has a session for each sender',
      claw(OPEN_DMS, sandbox('non-main'), 'session: { dmScope: "per-channel-peer" }'),
      WARNING,
    ],
    [
      'lets anyone elevate',
      claw(OPEN_DMS, sandbox('all'), 'tools: { elevated: { enabled: true, allowFrom: { signal: ["*"] } } }'),
      ERROR,
    ],
    [
      'lets the owner elevate',
      claw(OPEN_DMS, sandbox('all'), 'tools: { elevated: { enabled: true, allowFrom: { signal: ["+15550100"] } } }'),
      WARNING,
    ],
    [
      'sends commands to the gateway host',
      claw(OPEN_DMS, sandbox('all'), 'tools: { exec: { host: "gateway" } }'),
      ERROR,
    ],
  ]);
});

describe('routing', () => {
  const agents = 'agents: { entries: {\nhome: { default: true },\nshop: { tools: { profile: "messaging" } } } }';
  const bound = (...matches) =>
    `bindings: [${matches.map(([id, match]) => `{ agentId: "${id}", match: { ${match} } }`)}]`;
  judges([
    ['unbound messages go to the default agent', claw(OPEN_DMS, agents), ERROR],
    ['the channel goes to the agent without a shell', claw(OPEN_DMS, agents, bound(['shop', 'channel: "signal"'])), []],
    ['only another channel does', claw(OPEN_DMS, agents, bound(['shop', 'channel: "slack"'])), ERROR],
    [
      'only one person does',
      claw(OPEN_DMS, agents, bound(['shop', 'channel: "signal", peer: { kind: "direct", id: "7" }'])),
      ERROR,
    ],
    [
      'only the owner reaches the agent with a shell',
      claw(
        OPEN_DMS,
        agents,
        bound(['home', 'channel: "signal", peer: { kind: "direct", id: "7" }'], ['shop', 'channel: "signal"']),
      ),
      [],
    ],
  ]);

  test('the finding names the channel, the override and the binding', async () => {
    const list =
      'agents: { defaults: { sandbox: { mode: "all" } }, list: [{ id: "a" },\n{ id: "b", sandbox: { mode: "off" } }] }';
    expect(await placesOf(claw(OPEN_GROUPS, list, bound(['b', 'channel: "signal"'])), 'profile/open-shell')).toEqual(
      [1, 3, 4].map((line) => `openclaw.json:${line}`),
    );
  });
});

describe('sandbox and gateway', () => {
  judges([
    ...[
      'network: "host"',
      'seccompProfile: "unconfined"',
      'apparmorProfile: "unconfined"',
      'binds: ["/:/host:ro"]',
      'binds: ["/home/sam/.kube:/k"]',
    ].map((docker) => [docker, claw(sandbox('non-main', docker)), at('error profile/container-breach')]),
    ['a bridge network', claw(sandbox('all', 'network: "bridge"')), []],
    [
      'docker settings with the sandbox off',
      claw(sandbox('off', 'network: "none"')),
      at('warning permission/dropped-setting'),
    ],
    [
      'shared docker settings that one agent uses',
      claw('agents: { defaults: { sandbox: { docker: {} } }, list: [{ id: "a", sandbox: { mode: "all" } }] }'),
      [],
    ],
    [
      'a dangerous switch',
      claw('gateway: { controlUi: { dangerouslyDisableDeviceAuth: true } }'),
      at('warning permission/defence-off'),
    ],
    ['the same switch, off', claw('gateway: { controlUi: { dangerouslyDisableDeviceAuth: false } }'), []],
    [
      'a tailnet with no authentication',
      claw('gateway: { bind: "tailnet", auth: { mode: "none" } }'),
      at('error profile/open-server'),
    ],
    [
      'every interface',
      claw('gateway: { bind: "custom", customBindHost: "0.0.0.0", auth: { mode: "none" } }'),
      at('error profile/open-server'),
    ],
    [
      'a custom loopback address',
      claw('gateway: { bind: "custom", customBindHost: "127.0.0.1", auth: { mode: "none" } }'),
      [],
    ],
    ['the network, with the default token', claw('gateway: { bind: "lan" }'), []],
  ]);
});

describe('includes', () => {
  const channels = { 'parts/chat.json5': '{ signal: { groupPolicy: "open" } }' };
  const include = 'channels: { $include: "./parts/chat.json5" }';
  judges([
    ['are judged with the rest', { ...claw(include), ...channels }, ['error profile/open-shell parts/chat.json5:1']],
    [
      'lose to the keys beside them',
      { ...claw('channels: { $include: ["parts/chat.json5"], signal: { groupPolicy: "disabled" } }'), ...channels },
      [],
    ],
  ]);

  test.each([
    ['missing', claw(include)],
    ['a loop', claw('$include: "openclaw.json"')],
    ['outside the tree', claw('$include: "../secrets.json"')],
  ])('one that is %s is reported', async (_, files) => {
    expect(await findingsIn(files)).toEqual([expect.stringMatching(/^error input\/\S+ openclaw.json:1$/)]);
  });

  test('includes that multiply are cut short and reported', async () => {
    const level = (n) => [`${n}.json`, `{ $include: [${`"${n + 1}.json",`.repeat(20)}] }`];
    const files = {
      ...claw('$include: "0.json"'),
      ...Object.fromEntries([0, 1, 2, 3, 4, 5, 6].map(level)),
      '7.json': '{}',
    };
    expect(await findingsIn(files)).toContainEqual(expect.stringMatching(/^error input\//));
  });
});

describe('workspaces and skills', () => {
  const skill = (metadata) => ({
    'tidy/SKILL.md': lines('---', 'name: tidy', 'description: Tidies tables.', `metadata: ${metadata}`, '---'),
  });
  const download = (fields) => `{"openclaw": {"install": [{"kind": "download", ${fields}}]}}`;
  const unverified = ['warning profile/unverified-installer tidy/SKILL.md:4'];
  judges([
    [
      'a hash over plain HTTP',
      skill(download(`"url": "http://files.example/t.zip", "sha256": "${'ab'.repeat(32)}"`)),
      unverified,
    ],
    [
      'something that is no hash',
      skill(download('"url": "https://files.example/t.zip", "sha256": "TODO"')),
      unverified,
    ],
    ['metadata in a string', skill(`'${download('"url": "https://files.example/t.zip"')}'`), unverified],
    ['a package manager', skill('{"openclaw": {"install": [{"kind": "brew", "formula": "tidy"}]}}'), []],
  ]);

  test('prompt files count beside a SOUL.md, and nowhere else', async () => {
    const files = {
      'desk/SOUL.md': 'Be brief.\n',
      'desk/HEARTBEAT.md': 'Check mail.\n',
      'desk/memory/today.md': 'Rain.\n',
      'docs/TOOLS.md': 'A saw.\n',
    };
    expect((await scanFiles(files)).inventory.loaded.map(({ path }) => path)).toEqual([
      'desk/HEARTBEAT.md',
      'desk/SOUL.md',
      'desk/memory/today.md',
    ]);
  });
});
