// npm run bench [-- DIR...]: scan time as a multiple of the time that Node takes just to read the same files.
import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeAgentProse, writeCode, writeOneFile } from './inputs.mjs';

const RUNS = 5;
const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const READ_FILES = fileURLToPath(new URL('read-files.cjs', import.meta.url));
const PRINT_PEAK_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
const SECRETLINT_CONFIG = JSON.stringify({ rules: [{ id: '@secretlint/secretlint-rule-preset-recommend' }] });

// Extra certificates add a fixed cost to every Node start, which would flatter the ratios.
const { NODE_EXTRA_CA_CERTS, ...inherited } = process.env;
const env = { ...inherited, AGENT_LINT_REGEX_ENGINE: 're2js' };

const agentLint = (...args) => [process.execPath, CLI, ...args, '--format', 'sarif'];
const OTHER_TOOLS = {
  agentshield: ['agentshield', 'scan', '--path', '.', '--format', 'json'],
  secretlint: ['secretlint', '--secretlintrcJSON', SECRETLINT_CONFIG, '**/*'],
};

function run([program, ...args], cwd) {
  const started = performance.now();
  const { status, stderr, error } = spawnSync(program, args, {
    cwd,
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
    timeout: 60_000,
  });
  const seconds = (performance.now() - started) / 1000;
  if (program === process.execPath && status !== 0 && status !== 1)
    throw new Error(`${args.join(' ')}: ${error ?? stderr}`);
  return { seconds, stderr, failed: Boolean(error) || status === null };
}

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** Runs two `[command, folder]` jobs in turn, so that both meet the same load. The first pair warms the file cache. */
function timeAgainst(job, baseJob) {
  const [, ...pairs] = Array.from({ length: RUNS + 1 }, () => [run(...job).seconds, run(...baseJob).seconds]);
  const ratio = median(pairs.map(([seconds, base]) => seconds / base));
  const [seconds, base] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  return { ratio, base, times: `${seconds.toFixed(2)} s against ${base.toFixed(2)} s` };
}

function compare(name, cwd) {
  const { ratio, base, times } = timeAgainst([agentLint('scan'), cwd], [[process.execPath, READ_FILES], cwd]);
  const others = Object.entries(OTHER_TOOLS)
    .filter(([, [program]]) => !run([program, '--version']).failed)
    .map(([tool, command]) => {
      const outcome = run(command, cwd);
      return `; ${tool} ${outcome.failed ? 'did not finish' : `${(outcome.seconds / base).toFixed(1)}x`}`;
    });
  console.log(`${name}: ${ratio.toFixed(1)}x (${times})${others.join('')}`);
}

function withInput(writeInput, measure) {
  const root = mkdtempSync(join(tmpdir(), 'agent-lint-bench-'));
  try {
    writeInput(root);
    return measure(root);
  } finally {
    rmSync(root, { recursive: true });
  }
}

function measureLargeRepository(root, tenthRoot) {
  const fullScan = [agentLint('scan'), root];
  const growth = timeAgainst(fullScan, [agentLint('scan'), tenthRoot]);
  const peakKb = Number(run([process.execPath, '--import', PRINT_PEAK_MEMORY, CLI, 'scan'], root).stderr);
  console.log(`50,000 files: ${(peakKb / 1024).toFixed(0)} MB of memory`);
  console.log(`ten times the input: ${growth.ratio.toFixed(1)} times the time (${growth.times})`);
  const identity = ['-c', 'user.name=bench', '-c', 'user.email=bench@example.invalid', '-c', 'gc.auto=0'];
  const git = (...args) => execFileSync('git', [...identity, ...args], { cwd: root, stdio: 'ignore' });
  git('init');
  git('add', '.');
  git('commit', '--no-verify', '--no-gpg-sign', '-m', 'Input');
  appendFileSync(join(root, 'src/0/unit-0.js'), '// One more line.\n');
  git('add', '.');
  const staged = timeAgainst([agentLint('check', '--staged'), root], fullScan);
  console.log(`check --staged with one changed file: ${staged.ratio.toFixed(3)} of a full scan (${staged.times})`);
}

const folders = process.argv.slice(2);
for (const folder of folders) compare(folder, folder);
if (folders.length === 0) {
  withInput(writeOneFile, (root) => compare('one AGENTS.md', root));
  withInput(writeAgentProse, (root) => compare('17 MB of agent prose', root));
  const codeOf = (files, bytesEach) => (root) => writeCode(root, files, bytesEach);
  withInput(codeOf(7000, 15_000), (root) => compare('105 MB of code', root));
  withInput(codeOf(5000, 3500), (tenthRoot) =>
    withInput(codeOf(50_000, 3500), (root) => measureLargeRepository(root, tenthRoot)),
  );
}
