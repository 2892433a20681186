// Writes dist/. With --check, fails if dist/ is stale. With a folder, writes only the code there.
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from './build.mjs';
import { writeCode } from './code.mjs';
import { SARIF_TYPES, writeDeclarations } from './declarations.mjs';
import { thirdPartyNotices } from './notices.mjs';

const DIST = join(ROOT, 'dist');

async function writeAll(folder) {
  rmSync(folder, { recursive: true, force: true });
  const inputs = await writeCode(folder);
  writeDeclarations(join(folder, 'types'));
  writeFileSync(join(folder, 'THIRD-PARTY-NOTICES.txt'), thirdPartyNotices([...inputs, SARIF_TYPES]));
}

function contentsOf(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  return JSON.stringify(
    paths.sort().map((path) => [path, readFileSync(join(folder, path), 'latin1').replaceAll('\r\n', '\n')]),
  );
}

const [argument] = process.argv.slice(2);
if (argument === '--check') {
  const fresh = mkdtempSync(join(tmpdir(), 'agent-lint-dist-'));
  await writeAll(fresh);
  if (contentsOf(fresh) !== contentsOf(DIST)) {
    console.error('dist/ is stale: run "npm run bundle".');
    process.exitCode = 1;
  }
  rmSync(fresh, { recursive: true });
} else if (argument) await writeCode(argument);
else await writeAll(DIST);
