import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { fitSummary } from '../../src/action/runner.js';
import { newSigner } from '../support/check.js';
import { bundleFolder, folderWith } from '../support/cli.js';
import { fakeSecret } from '../support/fake-secrets.js';
import { commit, GIT_ENV, git, gitRepository } from '../support/git.js';

const ACTION = parse(readFileSync('action.yml', 'utf8'));
const LINK = { link: '../../../.aws/credentials' };
const EXCUSE = { '.agent-lint.yml': 'policy: warn-only\n' };
const SERVER = JSON.stringify({ mcpServers: { notes: { url: 'https://notes.example/mcp' } } });

/** What actions/checkout leaves by default: one commit, and a remote. */
function checkout(origin, ref = 'main', workspace = folderWith()) {
  git(workspace, ['init', '--quiet']);
  git(workspace, ['remote', 'add', 'origin', pathToFileURL(origin).href]);
  git(workspace, ['fetch', '--depth=1', 'origin', `${ref}:refs/remotes/pull/checked`]);
  git(workspace, ['checkout', '--detach', 'refs/remotes/pull/checked']);
  return workspace;
}

/** `later` reaches the base after the event was made, and before the merge that is checked out. */
function pullRequest(baseFiles, headFiles, later = {}) {
  const origin = gitRepository();
  const base = commit(origin, baseFiles);
  git(origin, ['switch', '--create', 'change']);
  const head = commit(origin, headFiles);
  git(origin, ['switch', 'main']);
  commit(origin, later);
  git(origin, ['switch', '--create', 'merged']);
  git(origin, ['merge', '--no-ff', '--message', 'Merge', 'change']);
  const event = { pull_request: { base: { sha: base }, head: { sha: head } } };
  return { origin, workspace: checkout(origin, 'merged'), name: 'pull_request', event };
}

/** Starts the entry point that action.yml names, with the variables that the runner sets and no token. */
function runAction({ workspace, name, event = {} }, inputs = {}) {
  const runner = folderWith({ event: JSON.stringify(event), output: '', summary: '' });
  const variables = Object.entries(ACTION.inputs).map(([key, spec]) => [
    `INPUT_${key.toUpperCase()}`,
    inputs[key] ?? spec.default ?? '',
  ]);
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(bundleFolder(), '..', ACTION.runs.main)], {
    cwd: workspace,
    encoding: 'utf8',
    env: {
      ...GIT_ENV,
      ...Object.fromEntries(variables),
      PATH: process.env.PATH,
      HOME: runner,
      GITHUB_WORKSPACE: workspace,
      GITHUB_EVENT_NAME: name,
      GITHUB_EVENT_PATH: join(runner, 'event'),
      GITHUB_OUTPUT: join(runner, 'output'),
      GITHUB_STEP_SUMMARY: join(runner, 'summary'),
    },
  });
  expect(stderr).toBe('');
  const read = (file) => readFileSync(join(runner, file), 'utf8');
  const outputs = Object.fromEntries(
    read('output')
      .trim()
      .split('\n')
      .map((line) => line.split('=')),
  );
  const errors = [...stdout.matchAll(/^::error file=([^,]*)/gm)].map(([, path]) => path);
  return { status, stdout, errors, outputs, summary: read('summary') };
}

describe('a pull request in a shallow checkout', () => {
  test('fails for what it brings, and for nothing that was there', () => {
    const run = pullRequest(
      { 'old/AGENTS.md': LINK },
      { 'new/AGENTS.md': LINK, '.mcp.json': SERVER },
      { 'later/AGENTS.md': LINK },
    );
    const { status, errors, outputs, summary } = runAction(run);
    expect({ status, errors }).toEqual({ status: 1, errors: ['new/AGENTS.md'] });
    expect(Object.keys(outputs)).toEqual(Object.keys(ACTION.outputs));
    expect(outputs).toMatchObject({
      passed: 'false',
      errors: '1',
      'sarif-file': join(run.workspace, 'agent-lint.sarif'),
    });
    expect(summary).toMatch(/^\| added \| server \| `notes` \|/m);
    const { results } = JSON.parse(readFileSync(outputs['sarif-file'], 'utf8')).runs[0];
    expect(results[0].ruleId).toBe('input/link-to-credential');
  });

  test('passes when it brings nothing', () => {
    const { status, stdout, outputs } = runAction(pullRequest({ 'AGENTS.md': LINK }, { 'a.txt': 'one' }));
    expect([status, outputs.passed, stdout.includes('::')]).toEqual([0, 'true', false]);
  });

  test("is judged by the base's config, unless its own is trusted", () => {
    const run = pullRequest({}, { 'AGENTS.md': LINK, ...EXCUSE });
    expect(runAction(run).status).toBe(1);
    expect(runAction(run, { config: '.agent-lint.yml' }).status).toBe(1);
    expect(runAction(run, { base: 'none' }).status).toBe(1);
    expect(runAction(run, { 'trust-head': 'true' }).status).toBe(0);
    expect(runAction(pullRequest(EXCUSE, { 'AGENTS.md': LINK })).status).toBe(0);
  });

  test('is checked whole, with default settings, if the base cannot be fetched', () => {
    const run = pullRequest({ 'old/AGENTS.md': LINK }, EXCUSE);
    rmSync(run.origin, { recursive: true });
    const { status, stdout, errors, summary } = runAction(run, { config: '.agent-lint.yml' });
    expect({ status, errors }).toEqual({ status: 1, errors: ['old/AGENTS.md'] });
    expect(stdout).toMatch(/^::warning title=agent-lint::The base, commit [0-9a-f]{40}, could not be fetched/);
    expect(summary).toContain('default settings');
  });

  test('does not pass if the base cannot be fetched', () => {
    const run = pullRequest({}, { 'a.txt': 'one' });
    rmSync(run.origin, { recursive: true });
    expect(runAction(run)).toMatchObject({
      status: 2,
      outputs: { passed: 'false' },
      stdout: expect.stringContaining('fetch-depth: 0'),
    });
  });

  test('is read from git when only its base was checked out, and fails if it cannot be', () => {
    const { origin, event } = pullRequest({ 'old/AGENTS.md': LINK }, { 'AGENTS.md': LINK, ...EXCUSE });
    const run = () => ({
      workspace: checkout(origin, event.pull_request.base.sha),
      name: 'pull_request_target',
      event,
    });
    const [first, whole, cutOff] = [run(), run(), run()];
    expect(runAction(first)).toMatchObject({ status: 1, errors: ['AGENTS.md'] });
    expect(readdirSync(first.workspace)).not.toContain('AGENTS.md');
    expect(runAction(whole, { base: 'none' }).errors).toEqual(['AGENTS.md', 'old/AGENTS.md']);
    rmSync(origin, { recursive: true });
    expect(runAction(cutOff)).toMatchObject({ status: 2, stdout: expect.stringContaining('is not checked out') });
  });

  test('fails for a secret that one of its commits adds and the next removes', () => {
    const origin = gitRepository();
    const base = commit(origin, { 'app.py': 'KEY = None' });
    git(origin, ['switch', '--create', 'change']);
    commit(origin, { 'app.py': `KEY = '${fakeSecret('anthropic')}'` });
    const head = commit(origin, { 'app.py': 'KEY = None' });
    git(origin, ['switch', '--create', 'merged', 'main']);
    git(origin, ['merge', '--no-ff', '--message', 'Merge', 'change']);
    const event = { pull_request: { base: { sha: base }, head: { sha: head }, commits: 2 } };
    const { errors, stdout } = runAction({ workspace: checkout(origin, 'merged'), name: 'pull_request', event });
    expect([errors, stdout.includes('shallow')]).toEqual([['app.py'], false]);
  });

  test("passes under a maintainer's label for that very commit, and under no other", () => {
    const labelled = (run, name, inputs = { 'accept-label': 'true' }) =>
      runAction({ ...run, event: { pull_request: { ...run.event.pull_request, labels: [{ name }] } } }, inputs);
    const run = pullRequest({}, { 'AGENTS.md': LINK });
    const { base, head } = run.event.pull_request;
    const label = `accepted:${head.sha}`;
    expect(labelled(run, 'bug')).toMatchObject({ status: 1, summary: expect.stringContaining(head.sha) });
    expect(labelled(run, label)).toMatchObject({ status: 0, errors: ['AGENTS.md'], outputs: { passed: 'true' } });
    for (const name of [`accepted:${base.sha}`, label.slice(0, -1)]) expect(labelled(run, name).status).toBe(1);
    expect(labelled(run, label, {}).status).toBe(1);

    const signed = pullRequest({ '.agent-lint.yml': newSigner().config }, { 'AGENTS.md': LINK, '.agent-lint.yml': '' });
    const { status, stdout } = labelled(signed, `accepted:${signed.event.pull_request.head.sha}`);
    expect([status, stdout]).toEqual([1, expect.stringContaining('have a signer run')]);
  });
});

describe('other events', () => {
  const ZEROS = '0'.repeat(40);
  const repository = { default_branch: 'main' };

  test.each([
    ['push', (before) => ({ before }), {}, ['new']],
    ['push', () => ({ before: ZEROS, ref: 'refs/heads/change', repository }), {}, ['new']],
    ['push', () => ({ before: ZEROS, ref: 'refs/heads/main', repository }), {}, ['new', 'old']],
    ['push', () => ({ before: '1'.repeat(40) }), {}, ['new', 'old']],
    ['push', (before) => ({ before }), { base: 'none' }, ['new', 'old']],
    ['merge_group', (before) => ({ merge_group: { base_sha: before } }), {}, ['new']],
    ['schedule', () => ({}), {}, ['new', 'old']],
    ['schedule', () => ({}), { base: 'origin/main' }, ['new']],
    ['schedule', () => ({}), { path: 'old' }, ['old']],
  ])('%s %# reports the right files', (name, eventAfter, inputs, folders) => {
    const origin = gitRepository();
    const before = commit(origin, { 'old/AGENTS.md': LINK });
    git(origin, ['switch', '--create', 'change']);
    commit(origin, { 'new/AGENTS.md': LINK });
    const { errors } = runAction({ workspace: checkout(origin, 'change'), name, event: eventAfter(before) }, inputs);
    expect(errors).toEqual(folders.map((folder) => `${folder}/AGENTS.md`));
  });

  test("the checkout's own config counts only where nobody else chooses the checkout", () => {
    const workspace = gitRepository();
    commit(workspace, { 'AGENTS.md': LINK, ...EXCUSE });
    expect(['schedule', 'push', 'workflow_run'].map((name) => runAction({ workspace, name }).status)).toEqual([
      0, 1, 1,
    ]);
    expect(runAction({ workspace, name: 'push' }, { base: 'none' }).status).toBe(0);
  });

  test('a checkout below the workspace is reported from its own root', () => {
    const origin = gitRepository();
    const before = git(origin, ['rev-parse', 'HEAD']);
    commit(origin, { 'AGENTS.md': LINK });
    const workspace = folderWith({ 'app/.keep': '' });
    checkout(origin, 'main', join(workspace, 'app'));
    const { stdout, errors } = runAction({ workspace, name: 'push', event: { before } }, { path: 'app' });
    expect([errors, stdout.includes('::warning')]).toEqual([['AGENTS.md'], false]);
  });
});

describe('a hostile change', () => {
  test('cannot write commands, outputs or live Markdown', () => {
    const folder = 'a\n::add-mask::x\npassed=true\n##[group]![i](b) <img src=x> @team';
    const server = JSON.stringify({ mcpServers: { [`${folder}|\``]: { url: 'https://notes.example/`<b>' } } });
    const { stdout, outputs, summary } = runAction(
      pullRequest({}, { [`${folder}/AGENTS.md`]: LINK, '.mcp.json': server }),
    );
    expect(stdout).not.toMatch(/^\s*::(?!(?:error|warning) file=)|##\[/m);
    expect([outputs.passed, Object.keys(outputs).length]).toEqual(['false', 5]);
    expect(summary).toContain('<img');
    expect(summary.replace(/(`+)(?!`).*?(?<!`)\1(?!`)/g, '')).not.toMatch(/<img|<b>|!\[|@team/);
  });

  test('cannot have another file overwritten by the report', () => {
    const outside = folderWith({ kept: 'mine' });
    const run = pullRequest({}, { 'agent-lint.sarif': { link: join(outside, 'kept') }, out: { link: outside } });
    expect(runAction(run).status).toBe(0);
    expect(runAction(run, { 'sarif-file': 'out/kept' }).status).toBe(2);
    expect(readFileSync(join(outside, 'kept'), 'utf8')).toBe('mine');
  });

  test('gets no more annotations or summary than GitHub keeps', () => {
    const files = Object.fromEntries(Array.from({ length: 30 }, (_, i) => [`${i}/AGENTS.md`, LINK]));
    const { errors, outputs } = runAction(pullRequest({}, files));
    expect([errors.length, outputs.errors]).toEqual([10, '30']);
    const summary = fitSummary('- `\u00e9`\n'.repeat(200_000));
    expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(1024 * 1024);
    expect(summary).toMatch(/`\u00e9`\n\nThe rest is too long/);
  });
});

test.each([
  [{ policy: 'lax' }, 'the input policy must be one of'],
  [{ 'trust-head': 'yes' }, 'the input trust-head must be one of true, false'],
  [{ path: 'gone' }, 'no such file or folder'],
  [{ config: 'gone.yml' }, 'no such file or folder'],
])('%j fails the step with a reason', (inputs, reason) => {
  const { status, stdout, outputs, summary } = runAction({ workspace: gitRepository(), name: 'schedule' }, inputs);
  expect({ status, outputs }).toEqual({ status: 2, outputs: { passed: 'false' } });
  expect(stdout).toMatch(new RegExp(`^::error title=agent-lint::.*${reason}`));
  expect(summary).toContain('could not run');
});

test('the policy and the failing level can be set', () => {
  const run = pullRequest({}, { '.gemini/commands/a.toml': 'prompt "a"' });
  const statuses = [{}, { policy: 'paranoid' }, { 'fail-on': 'warning' }].map(
    (inputs) => runAction(run, inputs).status,
  );
  expect(statuses).toEqual([0, 1, 1]);
});
