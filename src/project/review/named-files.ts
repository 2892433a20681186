import { VENDORS } from '../../agents/index.js';
import { isCredentialPath } from '../../analysis/credentials/credentials.js';
import { defineFollower, type Follower } from '../../core/context.js';
import { folderOf, joinPath } from '../../text/paths.js';
import type { SourceFile } from '../../text/source-file.js';

const PATH = /[\p{L}\p{N}_./-]{3,200}/gu;

/** A skill may send its agent to a file of any type, where the scan loads only those that it can analyse. */
export class NamedFiles {
  /** Those that the scan came to, so not excluded, and searched for secrets. */
  readonly #textFiles = new Set<string>();

  readonly follower: Follower = defineFollower({
    on: 'text-file',
    follow: ({ file }) => void this.#textFiles.add(file.path),
  });

  /** The text files in a skill's folder that it names, after any prefix such as a variable for that folder. */
  namedBy(skill: SourceFile): string[] {
    const paths = [...new Set(skill.text.match(PATH))].flatMap((word) => {
      const names = word.replace(/\.$/, '').split('/');
      const endings = names.map((_, i) => joinPath(folderOf(skill.path), names.slice(i).join('/')));
      return endings.find((path) => this.#textFiles.has(path)) ?? [];
    });
    return [...new Set(paths)].filter((path) => !isCredentialPath(path, VENDORS));
  }
}
