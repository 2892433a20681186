import { VENDORS } from '../agents/index.js';
import { pluginRootOf } from '../agents/shared/plugin-root.js';
import { isCredentialPath } from '../analysis/credentials/credentials.js';
import type { Repository } from '../core/repository.js';
import type { UnreadFile } from '../core/result.js';
import type { Subject } from '../core/subject.js';
import type { GapSubject, UnreadSubject } from '../core/subjects/files.js';
import { runsUnasked, UNASKED_ROLES } from '../core/subjects/timing.js';
import { append } from '../text/group.js';
import { type Message, msg } from '../text/message.js';
import { folderOf, nearest } from '../text/paths.js';
import type { SourceFile } from '../text/source-file.js';
import { detachedMessage } from './findings.js';

export type RawUnreadFile = Omit<UnreadFile, 'reason'> & { readonly reason: Message };

export function digestIfReadable(path: string, repository: Repository): string {
  try {
    return repository.digestOf(path) ?? '';
  } catch {
    // That it cannot be read is the gap.
    return '';
  }
}

/** Holds gaps until the scan ends, since a file that was cut as a skill's may yet turn out to be a hook's too. */
export class GapLedger {
  readonly #gaps = new Map<string, GapSubject>();
  readonly #unasked = new Set<string>();
  readonly #skills = new Set<string>();
  readonly #held: SourceFile[] = [];

  constructor(readonly repository: Repository) {}

  markUnasked(path: string): void {
    this.#unasked.add(path);
  }

  add(subject: Subject): void {
    if (subject.kind === 'gap') this.#keep(subject);
    else if (subject.kind === 'skill') this.#skills.add(folderOf(subject.file.path));
    else if (subject.kind === 'instructions' && UNASKED_ROLES.has(subject.origin)) {
      this.markUnasked(subject.text.spanOf(0, 0).file.path);
    } else if (subject.kind === 'execution' && runsUnasked(subject.command)) {
      for (const { path } of [subject.command.span.file, ...subject.scripts]) this.markUnasked(path);
    }
  }

  /** One for each file and cause, except that what waits for a request comes once for its skill or plugin. */
  subjects(): UnreadSubject[] {
    const groups = new Map<unknown, GapSubject[]>();
    for (const gap of this.#gaps.values()) {
      const key = this.#groupOf(gap) ?? gap;
      append(groups, key, gap);
    }
    return [...groups.values()].map((group) => {
      const [first, ...others] = group as [GapSubject, ...GapSubject[]];
      return {
        ...first,
        kind: 'unread',
        isUnasked: this.#isUnasked(first),
        digest: first.target ?? digestIfReadable(first.span.file.path, this.repository),
        related: others.map(({ span, reason }) => ({ span, message: msg`Not read in full either: ${reason}` })),
      };
    });
  }

  files(): RawUnreadFile[] {
    const files = new Map<string, RawUnreadFile>();
    for (const gap of this.#gaps.values()) {
      const { path } = gap.span.file;
      if (gap.cause === 'broken-link' || gap.cause === 'user-import' || files.get(path)?.unasked) continue;
      files.set(path, { path, unasked: this.#isUnasked(gap), reason: gap.reason });
    }
    return [...files.values()];
  }

  #keep(gap: GapSubject): void {
    const { file } = gap.span;
    const key = `${gap.cause} ${gap.isUnasked} ${gap.target} ${file.path}`;
    if (this.#gaps.has(key)) return;
    this.#gaps.set(key, { ...gap, reason: detachedMessage(gap.reason) });
    this.#held.push(file);
  }

  /** Lets go of the content of the files that were cut, which are mostly large. */
  release(): void {
    for (const file of this.#held.splice(0)) this.repository.release(file);
  }

  #isUnasked({ isUnasked, cause, span }: GapSubject): boolean {
    return cause !== 'broken-link' && (isUnasked ?? this.#unasked.has(span.file.path));
  }

  #groupOf(gap: GapSubject): string | undefined {
    const { cause, target, span } = gap;
    if (this.#isUnasked(gap)) return undefined;
    if (target === undefined) return this.#ownerOf(span.file.path);
    // A link to a credential, or to nothing, is a finding of another kind.
    if (cause !== 'link-outside' || isCredentialPath(target, VENDORS)) return undefined;
    return `outside ${this.#ownerOf(span.file.path) ?? folderOf(span.file.path)}`;
  }

  #ownerOf(path: string): string | undefined {
    const folder = folderOf(path);
    return nearest(this.#skills, folder) ?? pluginRootOf(folder, this.repository);
  }
}
