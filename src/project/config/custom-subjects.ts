import { urlOf } from '../../analysis/hosts/remotes.js';
import type { Subject, SubjectKind, SubjectOf } from '../../core/subject.js';
import type { ExecutionSubject } from '../../core/subjects/effects.js';
import type { CommandOrigin } from '../../core/vocabulary.js';
import type { Located } from '../../text/span.js';

export interface CustomSubject {
  readonly on: SubjectKind;
  valuesOf(subject: Subject): readonly Located<string>[];
}

function subject<K extends SubjectKind>(
  on: K,
  valuesOf: (found: SubjectOf<K>) => readonly Located<string>[],
): CustomSubject {
  return { on, valuesOf };
}

function linesOf(origin?: CommandOrigin): CustomSubject {
  return subject('execution', ({ command, line }) =>
    (origin ?? command.origin) === command.origin ? [{ value: line, span: command.span }] : [],
  );
}

function packagesOf({ packages }: ExecutionSubject): Located<string>[] {
  return packages.map(({ name, span }) => ({ value: name, span }));
}

/** What a custom rule can test, in whichever agent's spelling it was written. */
export const CUSTOM_SUBJECTS = {
  'server-name': subject('mcp-server', ({ name }) => [name]),
  'server-url': subject('mcp-server', (server) => [urlOf(server) ?? []].flat()),
  'server-command': linesOf('mcp-server'),
  'server-package': subject('execution', (found) => (found.command.origin === 'mcp-server' ? packagesOf(found) : [])),
  'hook-command': linesOf('hook'),
  'hook-url': subject('http-hook', ({ url }) => [url]),
  command: linesOf(),
  'command-host': subject('execution', ({ command, hosts }) => hosts.map((value) => ({ value, span: command.span }))),
  package: subject('execution', packagesOf),
  variable: subject('environment', ({ name }) => [name]),
};

export const SUBJECT_NAMES = Object.keys(CUSTOM_SUBJECTS) as (keyof typeof CUSTOM_SUBJECTS)[];
