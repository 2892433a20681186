import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './build.mjs';

const PACKAGE_FOLDER = /^(.*node_modules\/(?:@[^/]+\/)?[^/]+)\//;

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8'));
  const file = readdirSync(join(ROOT, folder))
    .sort()
    .find((entry) => /^(licen[cs]e|copying)/i.test(entry));
  const text = file ? readFileSync(join(ROOT, folder, file), 'utf8') : `The package declares the ${license} licence.`;
  return `${name} ${version} (${license})\n\n${text.replaceAll('\r\n', '\n').trim()}`;
}

/** The licences of everything in the bundle, given the paths of its inputs. */
export function thirdPartyNotices(inputs) {
  const folders = new Set(inputs.flatMap((input) => PACKAGE_FOLDER.exec(input)?.[1] ?? []));
  const read = (path) => readFileSync(join(ROOT, path), 'utf8').trim();
  const notices = [...new Set([...folders].map(noticeOf))].sort();
  const parts = [
    'The agent-lint bundle contains the following works.',
    ...notices,
    `Unicode confusables data\n\n${read('src/text/UNICODE-LICENSE.txt')}`,
    read('src/analysis/prose/reader/weights/LICENSE.txt'),
  ];
  return `${parts.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
