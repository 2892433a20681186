import { expect, test } from 'vitest';
import { findingsIn, scanFiles } from '../support/scan.js';
import { subjectsIn } from './subjects.js';

const PATH = '.github/workflows/a.yml';
const prompt = 'Fix ${{ github.event.issue.title }}';
const claude = (inputs) => ({ uses: 'anthropics/claude-code-action@v1', with: inputs });
const openClaude = (inputs) => claude({ allowed_non_write_users: '*', ...inputs });
const codex = (inputs) => ({ uses: 'openai/codex-action@v1', with: { prompt, 'allow-users': '*', ...inputs } });
const gemini = (settings) => ({
  uses: 'google-github-actions/run-gemini-cli@v0',
  with: { prompt, settings: settings && JSON.stringify(settings) },
});
const base = { uses: 'anthropics/claude-code-base-action@beta', with: { prompt, allowed_tools: 'Read,Bash' } };

function workflow(step, { on = 'issues', job = {}, otherJobs = {} } = {}) {
  return { [PATH]: JSON.stringify({ on, jobs: { ...otherJobs, main: { ...job, steps: [step] } } }, null, 1) };
}

async function rulesFor(...args) {
  return (await findingsIn(workflow(...args), { notes: true })).map((finding) =>
    finding.split(' ')[1].replace('workflow/outsider-', ''),
  );
}

test.each([
  ['shell', openClaude({ claude_args: '--model opus --allowedTools "Read,Bash(npx:*)"' })],
  ['shell', openClaude({ claude_args: '--allowed-tools=Bash' })],
  ['shell', openClaude({ claude_args: '--dangerously-skip-permissions' })],
  ['shell', openClaude({ settings: '{ "permissions": { "allow": ["Bash(*)"] } }' })],
  ['shell', base, { on: { issue_comment: { types: ['created'] } } }],
  ['shell', base, { on: ['push', 'pull_request_target'], job: { if: "github.actor != 'dependabot[bot]'" } }],
  ['shell', base, { job: { if: "contains(github.event.issue.body, '@agent')" } }],
  [
    'shell',
    base,
    { job: { if: "github.event_name == 'issues' || github.event.comment.author_association == 'OWNER'" } },
  ],
  ['shell', codex({ sandbox: 'danger-full-access' })],
  ['shell', codex({ 'safety-strategy': 'unsafe' })],
  ['shell', gemini({ tools: { core: ['run_shell_command'] } })],
  ['shell', { env: { BODY: prompt }, run: 'npm ci\necho "$BODY" | npx -y @google/gemini-cli --yolo' }],
  ['changes', codex({}), { job: { permissions: 'write-all' } }],
  ['changes', claude({ allowed_bots: '*', claude_args: '--allowedTools Bash' })],
  ['changes', base, { on: 'workflow_run' }],
  ['prompt', openClaude({ claude_args: '--allowedTools Read --disallowedTools Bash' })],
  ['prompt', gemini({ coreTools: ['run_shell_command(gh issue view)'] })],
  ['prompt', { ...gemini(), with: { prompt, settings: `{"a": \${{ vars.A }}, "coreTools": ["read_file"]}` } }],
  ['shell', { ...gemini(), with: { prompt, settings: `{"coreTools": \${{ vars.A }}}` } }],
  ['prompt', codex({ sandbox: 'read-only' }), { job: { permissions: 'write-all' } }],
])('%s: %j %j', async (rule, step, options) => {
  expect(await rulesFor(step, options)).toEqual([rule]);
});

test.each([
  [claude({ claude_args: '--allowedTools Bash' })],
  [claude({ allowed_non_write_users: 'helper-bot', claude_args: '--allowedTools Bash' })],
  [base, { on: ['pull_request', 'schedule'] }],
  [base, { on: { issues: { types: ['labeled'] } } }],
  [base, { job: { if: `contains(fromJSON('["OWNER", "MEMBER"]'), github.event.comment.author_association)` } }],
  [{ ...base, if: "github.event.sender.login == 'maintainer'" }],
  [base, { job: { if: "github.event_name == 'push' || (github.actor == 'a' || github.actor == 'b')" } }],
  [base, { job: { if: "github.event.action == 'assigned'" } }],
  [base, { job: { environment: 'review' } }],
  [
    base,
    {
      job: { needs: 'gate' },
      otherJobs: { gate: { steps: [{ with: { script: 'getCollaboratorPermissionLevel()' } }] } },
    },
  ],
  [{ env: { BODY: prompt }, run: 'echo "Pass --allowedTools Bash to fix this"' }],
])('quiet: %j %j', async (step, options) => {
  expect(await rulesFor(step, options)).toEqual([]);
});

test('each contributing line is named', async () => {
  const files = workflow(openClaude({ prompt, claude_args: '--allowedTools Bash' }), {
    job: { permissions: { contents: 'write' } },
  });
  const [{ related }] = (await scanFiles(files)).findings;
  const lines = files[PATH].split('\n');
  expect(related.map(({ location }) => lines[location.line - 1].split('"')[1])).toEqual([
    'on',
    'allowed_non_write_users',
    'prompt',
    'claude_args',
    'contents',
  ]);
});

test('a workflow with no agent is not an agent file', async () => {
  expect(await subjectsIn('agent-file', workflow({ run: 'make test' }))).toEqual([]);
});

const OWNER = "github.event.comment.author_association == 'OWNER'";

test.each([
  [`\${{ ${OWNER} || github.event.comment.body }}`, ['shell']],
  [`success() && (${OWNER} || contains(github.event.comment.body, 'go'))`, ['shell']],
  [`!(${OWNER})`, ['shell']],
  [`\${{ ${OWNER} }} && true`, ['shell']],
  [`\${{ success() && (${OWNER} || github.actor == 'a') }}`, []],
])('the condition %s', async (condition, rules) => {
  expect(await rulesFor(base, { job: { if: condition } })).toEqual(rules);
});

test('a job that always runs is not held back by the one that it needs', async () => {
  const otherJobs = { check: { if: OWNER } };
  expect(await rulesFor(base, { otherJobs, job: { needs: 'check', if: 'always()' } })).toEqual(['shell']);
});

test.each([
  [
    '.github/workflows/b.yml',
    { on: 'workflow_call', jobs: { b: { steps: [base] } } },
    { uses: './.github/workflows/b.yml' },
  ],
  ['tools/b/action.yml', { runs: { steps: [base] } }, { steps: [{ uses: './tools/b' }] }],
])('an agent in %s is exposed by its caller', async (path, callee, job) => {
  const scan = (more) =>
    findingsIn({
      [path]: JSON.stringify(callee),
      [PATH]: JSON.stringify({ on: 'issues', jobs: { a: { ...job, ...more } } }),
    });
  expect([await scan({}), await scan({ if: OWNER })]).toEqual([[`error workflow/outsider-shell ${path}:1`], []]);
});

test('a workflow that calls itself ends in a gap', async () => {
  const jobs = { a: { uses: `./${PATH}` }, b: { steps: [claude({})] } };
  const gaps = await subjectsIn('gap', { [PATH]: { on: 'issues', jobs } });
  expect(gaps.map(({ cause }) => cause)).toEqual(['too-large']);
});
