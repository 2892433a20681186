import type { SourceFile } from '../../../text/source-file.js';

/** What a piece of code was seen to do. Where a call or module is not run again, its earlier log is nested in its place. */
export type Log = (LogEntry | Log)[];

export interface LogEntry {
  readonly type: string;
}

/** An import that was looked for in the tree. */
export interface ImportEntry {
  readonly type: 'import';
  readonly importer: string;
  readonly specifier: string;
  found?: SourceFile;
}

/** In order, each nested log once. */
export function entriesOf<T extends LogEntry>(log: Log, seen = new Set<Log>(), entries: T[] = []): T[] {
  for (const entry of log) {
    if (!Array.isArray(entry)) entries.push(entry as T);
    else if (seen.size < seen.add(entry).size) entriesOf(entry, seen, entries);
  }
  return entries;
}
