import { crc32 } from 'node:zlib';
import { defineFollower, type Follower } from '../../core/context.js';
import type { Repository } from '../../core/repository.js';
import type { SkillContent, SkillSubject } from '../../core/subjects/skills.js';
import { sha256 } from '../../text/digest.js';
import { lazy } from '../../text/lazy.js';
import { folderOf } from '../../text/paths.js';
import { SourceFile } from '../../text/source-file.js';
import { detached, pathSpan, type Span } from '../../text/span.js';

/** Four times the longest valid name. */
const NAME_CHARS = 256;
const SKETCH_LINES = 32;
const SKETCHED_CHARS = 32_768;
const STUB_CHARS = 2000;
const SKILL_PATH = /(?<![\w./-])[\w./-]{1,200}\/SKILL\.md/g;
/** The adapter that claims a SKILL.md wherever it lies stands for no one agent. */
const ANY_AGENT = 'agent-skills';

/** The same place in a copy of its line alone, which lets the file go. */
function lightSpan({ file, start, end }: Span): Span {
  const { line, column } = file.positionAt(start);
  const from = start - Math.min(column - 1, NAME_CHARS);
  const to = Math.min(end, start + NAME_CHARS);
  const origin = { line, column: column - (start - from) };
  return {
    file: new SourceFile(file.path, Buffer.from(file.text.slice(from, to)), { origin }),
    start: start - from,
    end: to - from,
  };
}

/** The lowest checksums of the body's lines: a sample that similar texts mostly share. */
function sketchOf(body: string): number[] {
  const lines = body
    .slice(0, SKETCHED_CHARS)
    .split('\n')
    .map((line) => line.trim());
  return [...new Set(lines.filter(Boolean).map((line) => crc32(line)))].sort((a, b) => a - b).slice(0, SKETCH_LINES);
}

/** Few skills have a namesake, so the file is read again for those that do. */
function contentOf(repository: Repository, path: string, bodyStart: number | undefined): () => SkillContent {
  return lazy(() => {
    // A skill that can no longer be read is like no other.
    const text = repository.peek(path)?.text ?? path;
    const pointers = (text.slice(0, STUB_CHARS).match(SKILL_PATH) ?? []).map(detached);
    return { digest: sha256(text.trimEnd()), sketch: sketchOf(text.slice(bodyStart)), pointers };
  });
}

/** Skills share names with those in the same folder of skills, and with those that one agent finds in one project. */
function namespacesOf({ loadedAs }: SkillSubject): string[] {
  const namespaces = loadedAs.flatMap(({ path, root, agents }) => {
    const isInAgentFolder = path.startsWith('.', root ? root.length + 1 : 0);
    const readers = isInAgentFolder ? agents.filter(({ id }) => id !== ANY_AGENT) : [];
    return [`folder ${folderOf(folderOf(path))}`, ...readers.map(({ id }) => `${id} ${root}`)];
  });
  return [...new Set(namespaces)];
}

export const SKILL_FOLLOWERS: readonly Follower[] = [
  defineFollower({
    on: 'skill',
    follow(skill, context) {
      const { file, name, folderName, frontmatter } = skill;
      context.emit({
        kind: 'skill-identity',
        name: detached((name?.value.trim() || folderName).slice(0, NAME_CHARS)),
        folderName,
        span: name ? lightSpan(name.span) : pathSpan(file.path),
        namespaces: namespacesOf(skill),
        content: contentOf(context.repository, file.path, frontmatter?.bodyStart),
      });
    },
  }),
];
