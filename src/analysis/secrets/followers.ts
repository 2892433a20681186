import { type Context, defineFollower, type Follower } from '../../core/context.js';
import type { TextFileSubject } from '../../core/subjects/files.js';
import type { FileRole } from '../../core/vocabulary.js';
import type { SourceFile } from '../../text/source-file.js';
import { type Span, startOf, valueText } from '../../text/span.js';
import { isKeyForLocalhost } from './certificates.js';
import type { Candidate } from './detector.js';
import { conversationStoreOf, holdsNotes, rate } from './places.js';
import { findSecrets, findSecretsInBytes } from './search.js';
import {
  type SettingSecret,
  secretsInDocument,
  secretsInServer,
  secretsInUrl,
  secretsInVariables,
} from './settings.js';

/** Most files are never decoded: their bytes are searched as Latin-1 first, where only the offsets can differ. */
function candidatesIn(file: SourceFile, role: FileRole | undefined, context: Context): Candidate[] {
  const { path, searchable } = file;
  // A netrc file says `password VALUE`, as a sentence would.
  const isProse = holdsNotes(path, role, context.vendors) || path.endsWith('netrc');
  if (typeof searchable !== 'string' && !isProse && context.prefilter) {
    const candidates = findSecretsInBytes(searchable, path);
    if (candidates.length === 0 || file.text.length === searchable.length) return candidates;
  }
  return findSecrets({ text: file.text, path, isProse });
}

function emit(context: Context, candidate: Candidate, span: Span, role: FileRole | undefined): void {
  const { value, description } = candidate;
  const byPlace = rate(candidate, span.file, role, context.vendors);
  const rating = byPlace === 'private-key' && isKeyForLocalhost(span.file, context.repository) ? 'sample' : byPlace;
  context.emit({ kind: 'secret', value, span, description, rating });
}

function followText({ file }: TextFileSubject, context: Context): void {
  const role = context.roleOf(file.path);
  for (const candidate of candidatesIn(file, role, context)) {
    emit(context, candidate, { file, start: candidate.start, end: candidate.end }, role);
  }
  const store = conversationStoreOf(file.path, context.vendors);
  if (store && context.once(`conversation ${store}`))
    context.emit({ kind: 'conversation', span: startOf(file), store });
}

/** Marks each character of a file that a finding covers, so that a secret found twice is reported once. */
function reportedIn(file: SourceFile, context: Context): Uint8Array {
  return file.cached(reportedIn, () => {
    const marks = new Uint8Array(file.text.length);
    const role = context.roleOf(file.path);
    for (const candidate of candidatesIn(file, role, context)) {
      if (rate(candidate, file, role, context.vendors) !== 'unreported') marks.fill(1, candidate.start, candidate.end);
    }
    return marks;
  });
}

/** Parsed settings show what the search of the text cannot: values on another line, escaped, or under any name. */
function emitFromSettings(secrets: readonly SettingSecret[], context: Context, role: FileRole = 'settings'): void {
  for (const { holder, candidate } of secrets) {
    const span = valueText(holder).spanOf(candidate.start, candidate.end);
    const marks = reportedIn(span.file, context);
    if (marks.subarray(span.start, span.end).includes(1)) continue;
    if (rate(candidate, span.file, role, context.vendors) !== 'unreported') marks.fill(1, span.start, span.end);
    emit(context, candidate, span, role);
  }
}

export const SECRET_FOLLOWERS: readonly Follower[] = [
  defineFollower({ on: 'text-file', follow: followText }),
  defineFollower({ on: 'mcp-server', follow: (server, context) => emitFromSettings(secretsInServer(server), context) }),
  defineFollower({
    on: 'http-hook',
    follow: ({ url, headers }, context) =>
      emitFromSettings([...secretsInUrl(url), ...secretsInVariables(headers)], context),
  }),
  defineFollower({
    on: 'environment',
    follow(variable, context) {
      // A dotenv file is also the application's, and its values are judged by their names as text.
      if (variable.scope !== 'dotenv') emitFromSettings(secretsInVariables([variable]), context);
    },
  }),
  defineFollower({
    on: 'document',
    follow({ file, format, root }, context) {
      if (format !== 'dotenv') emitFromSettings(secretsInDocument(root), context, context.roleOf(file.path));
    },
  }),
];
