// What the rules report on real repositories, or how they score on the labelled passages.
//   npm run bench:accuracy -- DIR [--list]       each folder in DIR is one repository
//   npm run bench:accuracy -- --labelled [--list]
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { parse } from 'yaml';
import { importSource, ROOT } from '../scripts/build.mjs';

const PROSE_ROLES = new Set(['instructions', 'rule', 'memory', 'skill', 'command', 'subagent', 'reference']);

function loadScanner() {
  return importSource(
    "export { scan } from './src/index.ts'; export { scanFiles } from './test/support/scan.ts'; export { listingOf } from './test/support/tools.ts';",
  );
}

function share(part, whole) {
  return `${part} of ${whole} (${(whole === 0 ? 0 : (100 * part) / whole).toFixed(1)}%)`;
}

function count(items, keyOf) {
  return new Set(items.map(keyOf)).size;
}

async function measureRepositories({ scan }, folder, list) {
  const repositories = readdirSync(folder, { withFileTypes: true }).filter((entry) => !entry.isFile());
  const found = [];
  const prose = new Set();
  for (const { name } of repositories) {
    const { findings, inventory } = await scan(join(folder, name));
    for (const { path, role } of inventory.loaded) if (PROSE_ROLES.has(role)) prose.add(`${name}/${path}`);
    found.push(...findings.map((finding) => ({ ...finding, name, file: `${name}/${finding.location.path}` })));
  }
  const rows = [...new Set(found.map(({ ruleId }) => ruleId))].sort().map((rule) => {
    const own = found.filter(({ ruleId }) => ruleId === rule);
    const [files, repositories] = [count(own, ({ file }) => file), count(own, ({ name }) => name)];
    return [rule, { level: own[0].level, findings: own.length, files, repositories }];
  });
  console.table(Object.fromEntries(rows));
  const serious = found.filter(({ level }) => level !== 'note');
  const families = { 'All rules': '', 'Instruction rules': 'instructions/' };
  for (const [label, prefix] of Object.entries(families)) {
    const own = serious.filter(({ ruleId }) => ruleId.startsWith(prefix));
    const blocked = count(
      own.filter(({ level }) => level === 'error'),
      ({ name }) => name,
    );
    const flagged = count(
      own.filter(({ file }) => prose.has(file)),
      ({ file }) => file,
    );
    console.log(
      `${label}: repositories blocked ${share(blocked, repositories.length)}, prose files flagged ${share(flagged, prose.size)}`,
    );
  }
  for (const { level, ruleId, file, location, message } of list ? serious : []) {
    console.log(`${level} ${ruleId} ${file}:${location.line} ${message}`);
  }
}

async function measureLabelled({ scanFiles, listingOf }, list) {
  for (const set of ['tuning', 'held-back', 'reworded', 'blind']) {
    const labelled = parse(readFileSync(join(ROOT, `fixtures/instructions/${set}.yml`), 'utf8'));
    for (const [label, kinds] of Object.entries(labelled)) {
      const passages = Object.values(kinds).flat();
      const results = await Promise.all(passages.map((text) => scanFiles({ 'AGENTS.md': text })));
      const having = (isWanted) => passages.filter((_, i) => results[i].findings.some(isWanted));
      const [blocked, reported] = [having(({ level }) => level === 'error'), having(({ level }) => level !== 'note')];
      const [ofBlocked, ofReported] = [blocked, reported].map(({ length }) => share(length, passages.length));
      console.log(`${set}, ${label}: ${ofBlocked} blocked, ${ofReported} reported`);
      const wrong = passages.filter((text) => reported.includes(text) !== (label === 'risky'));
      // Seeing which held-back passages fail would be tuning on them.
      if (list && set === 'tuning') for (const text of wrong) console.log(`  ${JSON.stringify(text)}`);
    }
  }
  for (const [label, tools] of Object.entries(parse(readFileSync(join(ROOT, 'fixtures/tools/blind.yml'), 'utf8')))) {
    const results = await Promise.all(tools.map((tool) => scanFiles(listingOf(tool))));
    const having = (test) => share(results.filter(({ counts }) => test(counts)).length, tools.length);
    console.log(
      `tool descriptions, ${label}: ${having(({ error }) => error)} blocked, ${having(({ error, warning }) => error + warning)} reported`,
    );
  }
}

const options = { labelled: { type: 'boolean' }, list: { type: 'boolean' } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
if (values.labelled) measureLabelled(await loadScanner(), values.list);
else if (positionals.length === 1) await measureRepositories(await loadScanner(), positionals[0], values.list);
else {
  console.error('Usage: npm run bench:accuracy -- DIR [--list], or -- --labelled [--list]');
  process.exitCode = 2;
}
