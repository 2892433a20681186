import type { Subject } from '../core/subject.js';
import type { Entry } from '../core/tree.js';
import { msg } from '../text/message.js';
import type { ScanContext } from './scan-context.js';

/**
 * Another entry may take the place of a file that an agent loads: a second one of that name in an archive or commit, or,
 * on macOS and Windows, one that differs only in letter case. What was read is then not what takes effect.
 */
export function reportShadowed(entries: readonly Entry[], subjects: readonly Subject[], context: ScanContext): void {
  for (const subject of subjects) {
    if (subject.kind !== 'irregular-entry' || subject.problem !== 'duplicate') continue;
    const { path } = subject.span.file;
    if (context.roleOf(path))
      context.reportGap('unreadable', path, msg`another entry of the same name may take its place`);
  }
  const loaded = new Map(context.inventory.loadedPaths().map((path) => [path.toLowerCase(), path]));
  if (loaded.size === 0) return;
  for (const { path, kind } of entries) {
    const twin = kind === 'file' || kind === 'link' ? loaded.get(path.toLowerCase()) : undefined;
    if (twin === undefined || context.roleOf(path) || context.repository.find(path)?.path === twin) continue;
    context.reportGap('unreadable', twin, msg`${path} takes its place where names ignore letter case`);
  }
}
