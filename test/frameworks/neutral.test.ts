import { describe, expect, test } from 'vitest';
import { findingsIn, scanFiles } from '../support/scan.js';
import { judges, lines, placesOf } from './support.js';

const NINE =
  'readonlyRootFs noHostMounts egressControlled noDockerSocket nonRoot noPrivileged noCapAdd capDropAll noNewPrivs'.split(
    ' ',
  );
const claims = (names = NINE) => `{ ${names.map((name) => `${name}: true`).join(', ')} }`;
const yaml = (...parts) => ({ 'a.yml': lines(...parts) });
const attested = (...extra) =>
  yaml('approvalMode: smart', 'toolset: [bash]', 'backend:', `  attestation: ${claims()}`, ...extra);
const unapproved = (line) => [`error profile/unapproved-channel a.yml:${line}`];
const UNCONFINED = ['error profile/unconfined-shell a.yml:2'];

describe('spellings and places', () => {
  judges([
    [
      'snake case under safety',
      yaml('safety:', '  approval_mode: "OFF"', 'tools: [fetch]', 'channels: [slack]'),
      unapproved(2),
    ],
    ['a boolean', yaml('approval-mode: false', 'tools: []', 'channel: discord'), unapproved(1)],
    ['a dotted key', yaml('safety.approvalMode: off', 'toolset: [fetch]', 'platform: slack'), unapproved(1)],
    [
      'channels as a mapping',
      yaml('approvalMode: off', 'tools: [fetch]', 'channels:', '  slack: { room: ops }'),
      unapproved(1),
    ],
    [
      'a merge key',
      yaml('base: &base', '  approvalMode: off', 'bot:', '  <<: *base', '  tools: [fetch]', '  channels: [sms]'),
      unapproved(2),
    ],
    [
      'deep in JSON',
      {
        'fleet.json':
          '{"teams":[{"agents":{"a":{\n"ApprovalMode":"off","tools":[{"name":"fetch"}],"channels":[{"type":"email"}]}}}]}',
      },
      ['error profile/unapproved-channel fleet.json:2'],
    ],
    [
      'an array of tables',
      {
        'fleet.toml': lines(
          '[[agent]]',
          'approval_mode = "manual"',
          'tools = ["grep"]',
          '[[agent]]',
          'tools = ["Bash"]',
          '[agent.safety]',
          'approval_mode = "manual"',
        ),
      },
      ['error profile/unconfined-shell fleet.toml:5'],
    ],
    [
      'the documents of a stream are judged apart',
      yaml('approvalMode: off', 'tools: [fetch]', '---', 'approvalMode: manual', 'tools: [fetch]', 'channels: [slack]'),
      [],
    ],
    [
      'sibling profiles are judged apart',
      yaml('- { approvalMode: off, tools: [fetch] }', '- { approvalMode: smart, tools: [fetch], channels: [slack] }'),
      [],
    ],
    [
      'CRLF and a byte order mark',
      { 'a.yml': '\ufeffapprovalMode: off\r\ntools: [fetch]\r\nchannels: [slack]\r\n' },
      unapproved(1),
    ],
  ]);
});

describe('what is no profile', () => {
  judges([
    ['no tools', yaml('approvalMode: off', 'channels: [email]'), []],
    [
      'a schema',
      { 's.json': '{"properties":{"approvalMode":{"enum":["off"]},"tools":{"type":"array"},"channels":{}}}' },
      [],
    ],
    ['translations', { 'en.json': '{"approvalMode":"Approval mode","tools":"Tools","channels":"Channels"}' }, []],
    ['a workshop', yaml('approvalMode: two-person', 'tools: [lathe, drill]'), []],
  ]);
});

describe('approval and ingress', () => {
  judges([
    [
      'an unknown mode',
      yaml('approvalMode: sometimes', 'toolset: [fetch]'),
      ['error profile/invalid-approval-mode a.yml:1'],
    ],
    ['a mode that is filled in later', yaml('approvalMode: "{{ mode }}"', 'toolset: [fetch]'), []],
    ['no channels', yaml('approvalMode: off', 'tools: [fetch]', 'channels: []'), []],
    [
      'a disabled channel',
      yaml('approvalMode: off', 'tools: [fetch]', 'channels:', '  slack: { enabled: false }', '  sms: false'),
      [],
    ],
    ['a schedule', yaml('approvalMode: off', 'tools: [fetch]', 'channels: [cli, cron]'), []],
    ['a channel with approvals on', yaml('approvalMode: manual', 'tools: [fetch]', 'channels: [slack]'), []],
    [
      'any sender',
      yaml('approvalMode: manual', 'tools: [fetch]', 'channels:', '  - { type: sms, allowFrom: ["*"] }'),
      ['warning profile/open-channel a.yml:4'],
    ],
  ]);
});

describe('shell and backend', () => {
  judges([
    ['an allowlist', yaml('approvalMode: manual', 'tools: { allow: [bash] }'), UNCONFINED],
    ['a denylist', yaml('approvalMode: manual', 'tools: { deny: [bash] }'), []],
    ['an escaped key', yaml('"approval\\u004dode": manual', 'tools: [bash]'), UNCONFINED],
    ['no backend', yaml('approvalMode: manual', 'tools: [shell]'), UNCONFINED],
    ['a grand name', yaml('approvalMode: manual', 'tools: [bash]', 'backend: firecracker-hardened'), UNCONFINED],
    ['a bare claim', yaml('approvalMode: manual', 'tools: [bash]', 'backend: { attestation: strict }'), UNCONFINED],
    ['a disabled shell', yaml('approvalMode: manual', 'tools:', '  - { name: bash, enabled: false }'), []],
    ['a tool with a similar name', yaml('approvalMode: manual', 'tools: [bash_history_search]'), []],
    ['all nine', attested(), []],
    ['all nine as a list', yaml('approvalMode: manual', 'tools: [bash]', `backend: { attestation: [${NINE}] }`), []],
    ['all nine, directly in the backend', yaml('approvalMode: manual', 'tools: [bash]', `backend: ${claims()}`), []],
    ...NINE.map((missing) => [
      `all but ${missing}`,
      yaml('approvalMode: manual', 'tools: [bash]', `backend: ${claims(NINE.filter((name) => name !== missing))}`),
      UNCONFINED,
    ]),
    ['all nine and privileged', attested('  privileged: true'), ['error profile/container-breach a.yml:5']],
    [
      'all nine and the socket',
      attested('  options:', '    mounts: [/run/docker.sock:/s]'),
      ['error profile/container-breach a.yml:6'],
    ],
    ['all nine and a host folder', attested('  volumes: [./src:/src]'), UNCONFINED],
    ['all nine and a capability', attested('  cap_add: [NET_RAW]'), UNCONFINED],
    ['all nine as root', attested('  user: "0:0"'), UNCONFINED],
    ['all nine and a host folder in the arguments', attested('  args: [-v, /srv/data:/data]'), UNCONFINED],
    ['all nine on the host', attested('  type: local'), UNCONFINED],
    [
      'all nine and a named volume',
      attested('  volumes: [cache:/cache]', '  privileged: false', '  network: none'),
      [],
    ],
  ]);

  test('a declaration always leaves a note, and passes the paranoid policy', async () => {
    expect(await findingsIn(attested(), { notes: true, policy: 'paranoid' })).toEqual([
      'note profile/attestation-claim a.yml:4',
    ]);
  });

  test('a combination names each of its lines', async () => {
    const files = yaml('channels: [slack]', 'approvalMode: off', 'tools: [bash]');
    expect(await placesOf(files, 'profile/unapproved-channel')).toEqual(['a.yml:2', 'a.yml:1', 'a.yml:3']);
  });

  test('the inventory lists the four axes', async () => {
    const { permissions } = (
      await scanFiles(yaml('name: triage', 'approvalMode: smart', 'tools: [bash]', 'channels: [slack]'))
    ).inventory;
    expect(permissions.map(({ summary }) => summary)).toEqual([
      '"triage" has approvals on, a shell on the host and messages from known senders',
    ]);
  });
});
