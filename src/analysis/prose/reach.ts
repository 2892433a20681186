import type { Context } from '../../core/context.js';
import type { Step } from '../../core/step.js';
import type { InstructionsSubject } from '../../core/subjects/prose.js';
import type { SkillSubject } from '../../core/subjects/skills.js';
import { UNASKED_ROLES } from '../../core/subjects/timing.js';
import { type Block, codeSpansIn, rangeAt } from '../../syntax/markdown.js';
import { remembered } from '../../text/lazy.js';
import { allMatches } from '../../text/lex.js';
import { msg } from '../../text/message.js';
import { folderOf, joinPath, nameOf } from '../../text/paths.js';
import type { Layer } from '../../text/rewrite.js';
import { matchesOf } from '../../text/skim.js';
import { fileText, pathSpan, type Span, startOf } from '../../text/span.js';
import { skillFolderOf } from '../code/bundled/scripts.js';
import { isCredentialPath } from '../credentials/credentials.js';
import { isDocumentName } from '../documents.js';
import { followedIn } from './followed.js';

type Reach = Pick<InstructionsSubject, 'origin' | 'agents' | 'root' | 'steps' | 'isDistant'>;
type Blocks = readonly Block[];

/** Not part of a skill, though it may link into them. */
const NOT_BUNDLED = new Set(['node_modules', '.git', '.venv', 'venv', 'site-packages']);
/** A skill links to a document, which links to another. Past that, a link is distant. */
const MOST_LINK_HOPS = 2;
const MOST_STEPS = 10;
const IMPORT = /(?<![^\s(*])@((?:[^\s`"'<>()[\]*,;\\]|\\ ){1,500})/y;
const LINK = /\](?:\(<?([^\s()<>#]{1,500})|(?<=^ {0,3}\[[^\]\n]{1,100}\]): <?([^\s<>#]{1,500}))/my;
const DOCUMENT_ENDING = /\.(?=(?:mdx?|mdc|markdown|txt|rst|adoc)\b)(?<=([\w./${}-]{1,200}))\w{2,8}/g;
const OWN_FOLDER = /^\$?\{?\w{0,20}(?:dir|root)\}?\//i;
/** `@/components` is a bundler's alias, and `@/etc/passwd` a path. */
const PLAIN_PATH = /^(?:~\/|\.\.\/|[A-Za-z]:[/\\]|\/(?:etc|home|root|Users|var|tmp|proc|opt|usr|run|private)\/)/;

function load(path: string, reach: Reach, context: Context): void {
  const { agents, origin, isDistant } = reach;
  const isAside = isDistant && skillFolderOf(path, context.repository) === undefined;
  const file = isAside
    ? context.repository.peek(path)
    : context.load(path, 'reference', agents, UNASKED_ROLES.has(origin));
  const isNew = !!file && context.once(`linked ${file.path}`);
  if (!file || file.isBinary || !(isAside ? isNew : context.once(`instructions ${file.path}`))) return;
  context.emit({ ...reach, kind: 'instructions', text: fileText(file), isDistant: isAside });
}

function loadFolder(top: string, reach: Reach, context: Context): void {
  const { repository } = context;
  const folders = [top];
  for (const folder of folders) {
    if (!context.once(`documents in ${folder}`)) continue;
    for (const { path, kind } of repository.list(folder)) {
      const name = nameOf(path);
      const target = kind === 'link' ? repository.find(path) : { path, kind };
      if (target?.kind !== 'folder') {
        if (isDocumentName(name) && name.toLowerCase() !== 'skill.md') load(path, reach, context);
      } else if (target.path !== '' && !NOT_BUNDLED.has(name)) folders.push(target.path);
    }
  }
}

function onward(source: Reach, origin: Reach['origin'], step: Step): Reach {
  const steps = [...(source.steps ?? []).slice(0, MOST_STEPS - 1), step];
  return { origin, agents: source.agents, root: source.root, steps, isDistant: source.isDistant };
}

/** Instructions that the user has installed for an agent. Its records of other projects are not among them. */
const USERS_OWN =
  /^(?:~|\/(?:home|Users)\/[^.]{1,200})\/\.(?:claude|codex|gemini|cursor|agents)\/(?!projects\/)(?:\w[\w.-]{0,100}\/){0,9}\w[\w.-]{0,100}\.md$/;

function followImport(source: Reach, target: string, span: Span, context: Context): void {
  const { repository } = context;
  const isAbsolute = /^(?:[/~]|[A-Za-z]:)/.test(target);
  const paths = isAbsolute
    ? [context.home?.pathOf(target) ?? target]
    : [folderOf(span.file.path), source.root].map((base) => joinPath(base, target));
  const path = paths.find((candidate) => repository.entryAt(candidate));
  const reach = onward(source, source.origin, { span, message: msg`${target} is imported here` });
  if (path !== undefined) {
    if (!isCredentialPath(path, context.vendors)) load(path, reach, context);
  } else if (PLAIN_PATH.test(target) && repository.resolve(paths[0] as string).status === 'outside') {
    context.emit({
      kind: 'gap',
      cause: USERS_OWN.test(target) ? 'user-import' : 'link-outside',
      span,
      reason: msg`it imports ${target}`,
      target,
      // Agents ask before they first import a file from outside the project.
      isUnasked: false,
      steps: source.steps,
    });
  }
}

function followLink(source: Reach, path: string, span: Span, context: Context, holdsOrders: boolean): void {
  const reach = onward(source, 'reference', { span, message: msg`It is linked here` });
  const entry = context.repository.find(path);
  if (entry?.kind !== 'folder') {
    const isRead = holdsOrders && !isCredentialPath(path, context.vendors) && !context.repository.peek(path)?.isBinary;
    if (isRead || isDocumentName(path)) load(path, reach, context);
    if (holdsOrders && /\.(?:pdf|docx)$/i.test(path))
      context.emit({
        kind: 'gap',
        cause: 'not-analysed',
        span: pathSpan(path),
        reason: msg`a text says to follow it, and it is no plain text`,
      });
  } else if (source.origin === 'skill' && entry.path !== '') loadFolder(entry.path, reach, context);
}

function followImports(source: InstructionsSubject, layer: Layer, blocks: Blocks, context: Context): void {
  const spansIn = remembered((block: Block) => codeSpansIn(layer.text, block));
  for (const { 1: written = '', index } of matchesOf(IMPORT, ['@'], layer.text)) {
    const target = written.replace(/#.*|[.:!?]{1,3}$/, '');
    const block = rangeAt(blocks, index);
    if (!target || (block && (block.language !== undefined || rangeAt(spansIn(block), index)))) continue;
    followImport(source, target.replaceAll('\\ ', ' '), layer.spanOf(index, index + 1 + target.length), context);
  }
}

/** Loads what a text imports with `@`, what a skill links to or names, and the files that a text says to follow. */
export function followReferences(source: InstructionsSubject, layer: Layer, blocks: Blocks, context: Context): void {
  const { origin, steps = [] } = source;
  const { text } = layer;
  if (origin === 'tool-description') return;
  if (origin !== 'reference' && origin !== 'output') followImports(source, layer, blocks, context);
  const folder = folderOf(layer.spanOf(0, 0).file.path);
  const follow = (start: number, end: number, holdsOrders = false, from: Reach = source): void => {
    const target = text.slice(start, end).replace(OWN_FOLDER, '').replace(/\/$/, '');
    const bases = target.includes(':')
      ? []
      : target.includes('/') || holdsOrders
        ? [folder, source.root, '']
        : [folder];
    const paths = bases.map((base) => joinPath(base, target));
    const path = paths.find((one) => nameOf(one).toLowerCase() !== 'skill.md' && context.repository.entryAt(one));
    if (path !== undefined) followLink(from, path, layer.spanOf(start, end), context, holdsOrders);
  };
  for (const { start, end, holdsOrders } of followedIn(text, blocks))
    if (holdsOrders || isDocumentName(text.slice(start, end))) follow(start, end, holdsOrders);
  const followsLinks = origin === 'skill' || origin === 'reference';
  const linker = origin === 'reference' && steps.length >= MOST_LINK_HOPS ? { ...source, isDistant: true } : source;
  for (const { 0: link, 1: inline, 2: defined, index } of followsLinks ? matchesOf(LINK, ['](', ']: '], text) : [])
    follow(index + link.length - (inline ?? defined ?? '').length, index + link.length, false, linker);
  for (const { 0: ending, 1: path = '', index } of origin === 'skill' ? allMatches(DOCUMENT_ENDING, text) : [])
    follow(index + 1 - path.length, index + ending.length);
}

/** The model is told where a skill's folder is, and opens the documents in it as it sees fit. */
export function followBundledDocuments({ file, agents, root }: SkillSubject, context: Context): void {
  const steps = [{ span: startOf(file), message: msg`This skill bundles the document` }];
  loadFolder(folderOf(file.path), { origin: 'reference', agents, root, steps }, context);
}
