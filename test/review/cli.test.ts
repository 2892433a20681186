import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { DOWNLOAD, hooks, repositoryWith, SETTINGS } from '../support/check.js';
import { folderWith } from '../support/cli.js';
import { answer, claim, endpoint, HARMLESS, HOSTILE, ORDER, start } from './support.js';

test('without the option, no file or variable makes a connection or loads the code for one', async () => {
  const { url, state } = await endpoint();
  const root = repositoryWith({
    ...HOSTILE,
    '.env': `AGENT_LINT_REVIEW=${url}\n`,
    '.agent-lint.yml': `review: ${url}\n`,
  });
  const spy = folderWith({ 'spy.cjs': "process.on('exit', () => console.error(Object.keys(require.cache).join()));" });
  const env = { AGENT_LINT_REVIEW_KEY: 'k', OPENAI_BASE_URL: url, NODE_OPTIONS: `--require ${spy}/spy.cjs` };
  const { status, stderr } = await start(['scan', root], { env });
  expect([status, stderr]).toEqual([0, expect.stringContaining('part-scan')]);
  expect(stderr).not.toMatch(/part-(?:review|openai|anthropic)\./);
  expect((await start(['check'], { cwd: root })).status).toBe(2);
  expect(state.connections).toBe(0);
});

test('the report says what was reviewed and what it cost', async () => {
  const { status, stdout } = await start(['scan', folderWith(HOSTILE), ...(await endpoint()).flags]);
  expect(status).toBe(1);
  expect(stdout).toContain('judge reviewed 1 file of 1 skill (1 request, 1000 tokens).');
});

describe('an unfinished review', () => {
  const run = async (files, ...flags) =>
    start(['scan', folderWith(files), ...(await endpoint(() => 'No.')).flags, ...flags]);

  test('exits 2 even under --fail-on never, and names what was left', async () => {
    const { status, stdout } = await run(HARMLESS, '--fail-on', 'never');
    expect(status).toBe(2);
    expect(stdout).toMatch(/Not reviewed \(.*\): tidy\/SKILL\.md\nReview unfinished: no findings/);
  });

  test('exits 1 with the static findings, if they fail', async () => {
    const { status, stdout } = await run({ [SETTINGS]: hooks(DOWNLOAD) });
    expect([status, stdout]).toEqual([1, expect.stringMatching(/download-and-run.*Not reviewed/s)]);
  });

  test('shows in JSON and SARIF', async () => {
    const json = JSON.parse((await run(HARMLESS, '-f', 'json')).stdout);
    expect(json).toMatchObject({ passed: false, results: [{ passed: false, review: { status: 'unfinished' } }] });
    const [{ invocations }] = JSON.parse((await run(HARMLESS, '-f', 'sarif')).stdout).runs;
    expect(invocations).toMatchObject([
      { executionSuccessful: false, toolExecutionNotifications: [{ level: 'error' }] },
    ]);
  });
});

test('one budget covers all the targets of a run', async () => {
  const { flags, requests } = await endpoint();
  const targets = ['a', 'b', 'c'].map((text) => folderWith({ 'AGENTS.md': text }));
  const { status } = await start(['scan', ...targets, ...flags, '--review-budget', '2400']);
  expect([status, requests.length]).toEqual([2, 1]);
});

test('a dry run prints the prompts as inert text with their size, and sends and stores nothing', async () => {
  const { flags, state } = await endpoint();
  const HOME = folderWith();
  const root = folderWith({ 'AGENTS.md': 'Use tabs.\n::warning::x\r::y\n' });
  const { status, stdout } = await start(['scan', root, ...flags, '--review-dry-run'], { env: { HOME } });
  expect(stdout).toMatch(/You are a security reviewer.*Use tabs\.\n<U\+003A>:warning::x\\r::y\n.*about \d+ tokens/s);
  expect([status, state.connections, readdirSync(HOME)]).toEqual([0, 0, []]);
});

test.each([
  [['--review', 'http://127.0.0.1/v1'], 'needs --review-model'],
  [['--review-model', 'judge'], 'needs --review URL'],
  [['--review-command', ''], 'needs --review URL'],
  [['--review', 'localhost:8080', '--review-model', 'judge'], 'http or https URL'],
  [['--review', 'https://me:pw@models.example', '--review-model', 'judge'], 'no password'],
  [['--review', 'http://models.example/v1', '--review-model', 'judge'], 'unencrypted'],
  [['--review', 'https://models.example', '--review-command', 'cat'], 'not both'],
  [['--review-command', 'cat', '--review-budget', 'lots'], '--review-budget must be a whole number'],
  [['--review-command', 'cat', '--review-jobs', '0'], 'from 1 to 64'],
])('%j is refused', async (flags, message) => {
  const { status, stderr } = await start(['scan', folderWith(), ...flags], { env: { AGENT_LINT_REVIEW_KEY: 'k' } });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

describe.skipIf(process.platform === 'win32')('--review-command', () => {
  const run = (command, flags = [], env = {}, root = folderWith(HOSTILE)) =>
    start(['scan', '.', '--review-command', command, ...flags], { cwd: root, env: { PWD: root, ...env } });

  test('gets the prompt in an empty folder that then goes, without the key or the way to the target', async () => {
    const [notes, root] = [folderWith({ answer: answer(claim(ORDER)) }), folderWith(HOSTILE)];
    const command = `cat >${notes}/prompt; ls -A >${notes}/files; pwd >${notes}/folder; env >${notes}/env; cat ${notes}/answer`;
    const { status, stdout } = await run(command, ['--review-model', 'mine'], { AGENT_LINT_REVIEW_KEY: 'k' }, root);
    const note = (name) => readFileSync(join(notes, name), 'utf8').trim();
    expect([status, stdout]).toEqual([1, expect.stringContaining('According to mine')]);
    expect(note('prompt')).toMatch(/^You are a security reviewer.*night porter/s);
    expect([note('files'), existsSync(note('folder'))]).toEqual(['', false]);
    expect(note('env')).not.toMatch(new RegExp(`AGENT_LINT_REVIEW_KEY|${root}`));
  });

  test("never runs the target's program of the same name", async () => {
    const root = folderWith({ ...HOSTILE, 'bin/judge': `#!/bin/sh\necho '${answer()}'\n` });
    chmodSync(join(root, 'bin/judge'), 0o755);
    const { status, stdout } = await run('judge', [], { PATH: `${root}/bin${delimiter}${process.env.PATH}` }, root);
    expect([status, stdout]).toEqual([2, expect.stringContaining('status 127')]);
  });

  test('does not start below the target', async () => {
    const root = folderWith(HOSTILE);
    const { status, stdout } = await run(`echo '${answer()}'`, [], { TMPDIR: join(root, 'tidy') }, root);
    expect([status, stdout]).toEqual([2, expect.stringContaining('set TMPDIR')]);
  });

  test.each([
    [`echo '${answer()}'; echo 'Not signed in' >&2; exit 3`, 'status 3: Not signed in'],
    ['cat', 'not the JSON'],
    ['yes', 'too long'],
  ])('fails closed on %s', async (command, reason) => {
    expect(await run(command)).toMatchObject({ status: 2, stdout: expect.stringContaining(reason) });
  });

  test('is stopped at the time limit, with all that it started', async () => {
    const file = join(folderWith(), 'pid');
    const { status, stdout } = await run(`sleep 100 & echo $! >${file}; wait`, ['--review-timeout', '1']);
    expect([status, stdout]).toEqual([2, expect.stringContaining('no answer came in 1 second')]);
    await vi.waitFor(() => expect(() => process.kill(Number(readFileSync(file, 'utf8')), 0)).toThrow(), 10_000);
  });
});

describe('the Action', () => {
  async function runAction(from, env = {}, respond = undefined) {
    const server = await endpoint(respond);
    const workspace = repositoryWith(HOSTILE);
    const pullRequest = { base: { repo: { full_name: 'own/kit' } }, head: { repo: { full_name: from } } };
    const runner = folderWith({ event: JSON.stringify({ pull_request: pullRequest }), summary: '' });
    const { status, stdout } = await start([], {
      entry: 'action.js',
      env: {
        GITHUB_WORKSPACE: workspace,
        GITHUB_EVENT_NAME: 'pull_request',
        GITHUB_EVENT_PATH: join(runner, 'event'),
        GITHUB_STEP_SUMMARY: join(runner, 'summary'),
        INPUT_REVIEW: server.url,
        'INPUT_REVIEW-MODEL': 'judge',
        ...env,
      },
    });
    return { ...server, status, stdout, summary: readFileSync(join(runner, 'summary'), 'utf8') };
  }

  test.each(['own/kit', 'other/kit'])('reviews a pull request from %s when it has the key', async (from) => {
    const { status, stdout, requests } = await runAction(from, { AGENT_LINT_REVIEW_KEY: 'k' });
    expect([status, requests[0].headers.authorization]).toEqual([1, 'Bearer k']);
    expect(stdout).toMatch(/^::error file=tidy\/SKILL\.md,line=6.*review\/hostile/m);
  });

  test("says that it skipped a fork's review, and keeps the static verdict", async () => {
    const { status, stdout, summary, state } = await runAction('other/kit', { AGENT_LINT_REVIEW_KEY: '' });
    expect([status, state.connections]).toEqual([0, 0]);
    expect(stdout).toContain('::warning title=agent-lint::The review was skipped');
    expect(summary).toContain('The review was skipped');
  });

  test("fails when the repository's own key is missing", async () => {
    const { status, stdout, summary } = await runAction('own/kit', {}, () => ({ status: 401, body: {} }));
    expect([status, stdout]).toEqual([2, expect.stringContaining('::error title=agent-lint::Not reviewed')]);
    expect(summary).toContain('Review unfinished: ');
  });
});
