import { conclude } from '../../src/report/conclude.js';
import { sanitised } from '../../src/report/sanitised.js';
import { analyse } from '../../src/scan/analyse.js';
import { listingOf } from './listing.js';

/** A tree in memory, so that no agent file ever lies on disk. A value is text, a Buffer or `{ link }`. */
export function treeOf(files, location = []) {
  const entries = Object.entries(files).map(([path, content]) =>
    typeof content.link === 'string' ? { path, kind: 'link', target: content.link } : { path, kind: 'file' },
  );
  const read = (entry, offset, length) => {
    const bytes = Buffer.from(files[entry.path]);
    return { bytes: bytes.subarray(offset, offset + length), size: bytes.length, executable: false };
  };
  return { location, list: listingOf(entries), read };
}

export async function scanFiles(files, { location, ...options } = {}) {
  return conclude(sanitised(await analyse(treeOf(files, location), options)), { target: '.', ...options });
}

/** Findings as "level rule path:line", notes left out unless asked for. */
export async function findingsIn(files, { notes = false, ...options } = {}) {
  return (await scanFiles(files, options)).findings
    .filter(({ level }) => notes || level !== 'note')
    .map(({ level, ruleId, location }) => `${level} ${ruleId} ${location.path}:${location.line}`);
}
