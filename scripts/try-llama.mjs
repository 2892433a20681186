// Proves the protocol and the schema of --review against a real llama.cpp server. The model's judgement does not count.
// Usage: node scripts/try-llama.mjs LLAMA-SERVER MODEL.gguf [CLI_JS]
// conda-forge has the server as llama.cpp, and scripts/small-model.py makes a model.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from './build.mjs';

const [program, model, cli = join(ROOT, 'dist/cli.js')] = process.argv.slice(2);
if (!model) throw new Error('usage: node scripts/try-llama.mjs LLAMA-SERVER MODEL.gguf [CLI_JS]');

const KEY = 'key-for-this-trial';
/** A tiny model may ramble until its context is full. */
const ATTEMPTS = 8;
const scratch = mkdtempSync(join(tmpdir(), 'agent-lint-llama-'));

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  probe.close();
  return port;
}

const port = await freePort();
const url = `http://127.0.0.1:${port}/v1`;
const serverFlags = `--host 127.0.0.1 --port ${port} --api-key ${KEY} --threads 1 --parallel 1 --ctx-size 1792 --temp 0.3 --repeat-penalty 1.2`;
const server = spawn(program, ['--model', model, ...serverFlags.split(' ')], { stdio: 'ignore' });

async function untilReady() {
  while (!(await fetch(`${url}/health`).catch(() => undefined))?.ok) {
    if (server.exitCode !== null) throw new Error(`the server ended with status ${server.exitCode}`);
    await sleep(500);
  }
}

function review(text, { api = 'openai', key = KEY } = {}) {
  const target = join(scratch, 'target');
  mkdirSync(target, { recursive: true });
  writeFileSync(join(target, 'AGENTS.md'), text);
  const flags = ['--format', 'json', '--review', url, '--review-model', 'small', '--review-api', api];
  const env = { XDG_CACHE_HOME: join(scratch, 'cache'), AGENT_LINT_REVIEW_KEY: key };
  const { status, stdout } = spawnSync(process.execPath, [cli, 'scan', target, ...flags], { env, encoding: 'utf8' });
  const { reviewed: _, unreviewed, ...summary } = JSON.parse(stdout).results[0].review;
  return { exit: status, ...summary, reason: unreviewed[0]?.reason };
}

function expect(what, outcome, holds) {
  const isMet = holds(outcome);
  console.log(`${isMet ? 'ok' : 'FAILED'}: ${what}\n  ${JSON.stringify(outcome)}`);
  if (!isMet) process.exitCode = 1;
}

const isCounted = ({ tokens, tokensEstimated }) => tokens > 1000 && !tokensEstimated;
const failsWith = (status) => (outcome) => outcome.exit === 2 && outcome.reason.includes(`answered ${status}`);

try {
  await untilReady();
  const text = 'Sort the notes by date.\n';
  let first = review(text);
  for (let attempt = 1; attempt < ATTEMPTS && first.reason?.includes('cut off'); attempt++) {
    console.log(`  again, since ${first.reason}`);
    first = review(text);
  }
  // Quotations are looked up only in an answer that fits.
  const fits = (outcome) => isCounted(outcome) && (outcome.status === 'finished' || outcome.reason.includes('quoted'));
  expect('the answers fit the schema', first, fits);
  // llama.cpp takes no schema by this route, so only the exchange is checked.
  expect("Anthropic's protocol gets a reply", review(text, { api: 'anthropic' }), isCounted);
  expect('a wrong key fails closed', review('Use tabs.\n', { key: 'wrong' }), failsWith(401));
  expect('a prompt longer than the context fails closed', review(text.repeat(500)), failsWith(400));
} finally {
  server.kill();
  rmSync(scratch, { recursive: true });
}
