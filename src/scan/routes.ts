import { LIMITS } from '../core/limits.js';
import type { Subject } from '../core/subject.js';
import { lazy } from '../text/lazy.js';
import { digestOf } from './evidence.js';

/** The file whose text a subject comes from. */
export function holderOf(subject: Subject | undefined): string | undefined {
  if (subject?.kind === 'instructions') return subject.text.spanOf(0, 0).file.path;
  return subject?.kind === 'command' ? subject.span.file.path : undefined;
}

/** Which file leads an agent to which. */
export class Routes {
  /** For each file, the other files and links that lead straight to it. */
  readonly #sources = new Map<string, Set<string>>();
  /** The paths that an agent loads by their names. */
  readonly #starts = new Set<string>();
  readonly #ways = new Map<string, string[]>();
  readonly #whole = lazy(() => {
    const routes = [...this.#sources].map(([to, from]) => [to, ...[...from].sort()]);
    return `(many files, ${digestOf(routes.sort(), [...this.#starts].sort())})`;
  });

  /** An agent finds the file at `path` under the name `seenAs`, which differs behind a link. */
  start(seenAs: string, path: string): void {
    this.#starts.add(seenAs);
    this.add(seenAs, path);
  }

  add(from: string, to: string): void {
    if (from === to || from === '') return;
    if (!this.#sources.get(to)?.add(from)) this.#sources.set(to, new Set([from]));
  }

  /** The other paths at which an agent can start, and end up in the file. Ask only once the scan is over. */
  waysTo(path: string): readonly string[] {
    const ways = this.#ways.get(path) ?? this.#search(path);
    this.#ways.set(path, ways);
    return ways;
  }

  #search(path: string): string[] {
    const upstream = new Set([path]);
    let routes = 0;
    for (const at of upstream) {
      routes += this.#sources.get(at)?.size ?? 0;
      if (routes > LIMITS.routesPerFile) return [this.#whole()];
      for (const source of this.#sources.get(at) ?? []) upstream.add(source);
    }
    return [...upstream].filter((at) => at !== path && (this.#starts.has(at) || !this.#sources.has(at))).sort();
  }
}
