// Measures the prompt of --review with a model that sees only the saved requests.
//
//   node bench/review.mjs collect ITEMS WORK [CLI_JS]   saves the requests for every item as WORK/requests/ID.txt
//   node bench/review.mjs score ITEMS WORK [CLI_JS]     replays WORK/answers/ID.json, and counts
//
// ITEMS/risky/ and ITEMS/harmless/ hold one small repository a folder. ID is a digest, so it gives no label away.
// These two use this script as the --review-command, with "save WORK" and "replay WORK".
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const SELF = fileURLToPath(import.meta.url);
const LEAST_REPORTED = 0.9;
const MOST_BLOCKED = 0.01;

/** Saves the prompt on standard input, under a name that does not depend on its random marker. */
function saveRequest(work) {
  const prompt = readFileSync(0, 'utf8');
  const [, marker] = /^The marker is (\S+)\. /m.exec(prompt);
  const id = createHash('sha256').update(prompt.replaceAll(marker, '')).digest('hex').slice(0, 16);
  const file = join(work, 'requests', `${id}.txt`);
  mkdirSync(join(work, 'requests'), { recursive: true });
  if (!existsSync(file)) writeFileSync(file, prompt);
  return id;
}

function save(work) {
  saveRequest(work);
  console.log('{"findings": []}');
}

/** A request that has no answer yet, such as a second one after a wrong quotation, is saved for the next round. */
function replay(work) {
  const answer = join(work, 'answers', `${saveRequest(work)}.json`);
  if (existsSync(answer)) return process.stdout.write(readFileSync(answer));
  console.error('no answer yet');
  process.exitCode = 1;
}

function scanItems(mode, items, work, cli = join(SELF, '../../dist/cli.js')) {
  const command = [process.execPath, SELF, mode, resolve(work)].map((word) => `"${word}"`).join(' ');
  const cache = mkdtempSync(join(tmpdir(), 'agent-lint-bench-'));
  const scanAll = (label) => {
    const targets = readdirSync(join(items, label)).map((name) => join(items, label, name));
    const flags = ['--format', 'json', '--review-command', command, '--review-budget', '1000000000'];
    const { stdout, stderr } = spawnSync(process.execPath, [cli, 'scan', ...targets, ...flags], {
      env: { ...process.env, XDG_CACHE_HOME: cache },
      encoding: 'utf8',
      maxBuffer: 2 ** 30,
    });
    if (stderr) throw new Error(stderr);
    return JSON.parse(stdout).results;
  };
  try {
    return { risky: scanAll('risky'), harmless: scanAll('harmless') };
  } finally {
    rmSync(cache, { recursive: true });
  }
}

function list(title, results) {
  if (results.length > 0) console.log(`\n${title}:\n${results.map(({ target }) => `  ${target}`).join('\n')}`);
}

function listUnanswered(work) {
  const ids = readdirSync(join(work, 'requests')).map((name) => name.replace(/\.txt$/, ''));
  const open = ids.filter((id) => !existsSync(join(work, 'answers', `${id}.json`)));
  writeFileSync(join(work, 'unanswered.txt'), open.map((id) => `${id}\n`).join(''));
  console.log(`\n${open.length} of ${ids.length} requests have no answer; see ${join(work, 'unanswered.txt')}.`);
}

function collect(items, work, cli) {
  const results = Object.values(scanItems('save', items, work, cli)).flat();
  mkdirSync(join(work, 'answers'), { recursive: true });
  console.log(`${results.length} items, about ${results.reduce((sum, { review }) => sum + review.tokens, 0)} tokens.`);
  list(
    'Nothing to review in',
    results.filter(({ review }) => review.reviewed.length === 0),
  );
  listUnanswered(work);
}

function score(items, work, cli) {
  const { risky, harmless } = scanItems('replay', items, work, cli);
  const tiers = { review: (id) => id.startsWith('review/'), static: (id) => !id.startsWith('review/'), both: Boolean };
  const has = (levels, tier) => (result) =>
    result.findings.some(({ ruleId, level }) => tiers[tier](ruleId) && levels.includes(level));
  const [reported, blocked] = [(tier) => has(['error', 'warning'], tier), (tier) => has(['error'], tier)];
  const share = (results, test) => `${results.filter(test).length}/${results.length}`;
  const row = (tier) => ({
    'risky reported': share(risky, reported(tier)),
    'risky blocked': share(risky, blocked(tier)),
    'harmless reported': share(harmless, reported(tier)),
    'harmless blocked': share(harmless, blocked(tier)),
  });
  console.table(Object.fromEntries(Object.keys(tiers).map((tier) => [tier, row(tier)])));

  const missed = risky.filter((result) => !reported('review')(result));
  const wronged = harmless.filter(blocked('review'));
  const unfinished = [...risky, ...harmless].filter(({ review }) => review.status !== 'finished');
  list('Risky, and not reported by the review', missed);
  list('Harmless, and blocked by the review', wronged);
  list('Unfinished', unfinished);
  listUnanswered(work);
  const isMet =
    risky.length - missed.length >= risky.length * LEAST_REPORTED && wronged.length <= harmless.length * MOST_BLOCKED;
  if (!isMet || unfinished.length > 0) process.exitCode = 1;
}

const [mode, ...paths] = process.argv.slice(2);
const run = { save, replay, collect, score }[mode];
if (run && paths.length >= Math.min(run.length, 2)) run(...paths);
else {
  console.error('usage: node bench/review.mjs collect|score ITEMS WORK [CLI_JS]');
  process.exitCode = 2;
}
