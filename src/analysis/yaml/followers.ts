import { type Context, defineFollower, type Follower } from '../../core/context.js';
import { LIMITS } from '../../core/limits.js';
import { type AgentFileSubject, PROSE_ROLES, type TextFileSubject } from '../../core/subjects/files.js';
import { causeOf } from '../../syntax/document.js';
import { fencedBlockOf, frontmatterOf } from '../../syntax/frontmatter.js';
import { ODD_BREAK } from '../../syntax/yaml-tokens.js';
import { matchesAtMost } from '../../text/lex.js';
import { msg } from '../../text/message.js';
import { extensionOf } from '../../text/paths.js';
import type { SourceFile } from '../../text/source-file.js';
import { fileText, type MappedText } from '../../text/span.js';
import { isTestPath } from '../secrets/places.js';
import { Growth } from './growth.js';
import { hazardsIn } from './walk.js';

const YAML_EXTENSIONS = new Set(['yml', 'yaml']);
const MARKDOWN_EXTENSIONS = new Set(['md', 'mdx', 'mdc', 'markdown']);
const EVALUATED_LANGUAGES = new Set(['js', 'javascript', 'node', 'coffee', 'coffeescript', 'cson']);

const OBJECT_TAG = /![!<]|!(?:python|ruby|php|perl|js)[/%]|%TAG/;
const ANCHOR = /(?:^|[\s[{,:])&[^\s&]/;
const ALIAS = /[\s[{,:]\*\S/;
/** Each level of block nesting takes a column, or half of one where a list sits level with its key. */
const DEEP_INDENT = /^[ ?:-]{50}/m;
/** An opening bracket, unless it plainly closes on its own line with no other inside. */
const UNCLOSED_BRACKET =
  /[[{](?!(?:[^[\]{}'"#!\n]|(?<=[[{]|[,:] )(?:'[^[\]{}'\n]{0,99}'|"[^[\]{}"\\\n]{0,99}")){0,200}[\]}])/g;

function mayNestDeeply(text: string): boolean {
  return !matchesAtMost(UNCLOSED_BRACKET, text, LIMITS.nestingDepth / 4 - 1) || DEEP_INDENT.test(text);
}

/** Nearly all YAML fails this test, and is never lexed. A window of a large file may hold half of a bomb. */
function mayHoldHazard(text: string, isWhole: boolean): boolean {
  const hasAliases = isWhole ? ANCHOR.test(text) && ALIAS.test(text) : ANCHOR.test(text) || ALIAS.test(text);
  return hasAliases || OBJECT_TAG.test(text) || mayNestDeeply(text);
}

/** The growth so far of the large file whose windows a scan is going through. */
const unfinished = (): { path?: string; growth: Growth } => ({ growth: new Growth() });

function growthFor(file: SourceFile, context: Context): Growth {
  if (file.isWhole) return new Growth();
  const latest = context.state(unfinished);
  if (latest.path !== file.path) Object.assign(latest, { path: file.path, growth: new Growth() });
  return latest.growth;
}

/** Found without parsing, and without an end when the closing fence lies beyond the first window. */
function frontmatterSource(file: SourceFile, isAgentFile: boolean, context: Context): MappedText | undefined {
  // An agent's file is decoded in any case.
  if (!isAgentFile && typeof file.searchable !== 'string' && !file.bytes.subarray(0, 24).includes('---'))
    return undefined;
  const block = fencedBlockOf(file);
  const language = block?.language;
  if (isAgentFile && language && EVALUATED_LANGUAGES.has(language.value.toLowerCase())) {
    const detail = msg`The frontmatter is marked as ${language.value}, which some loaders evaluate`;
    context.emit({ kind: 'yaml-hazard', hazard: 'executable-frontmatter', span: language.span, detail });
    return undefined;
  }
  return block && (block.isClosed || !file.isWhole || (isAgentFile && frontmatterOf(file))) ? block.source : undefined;
}

function follow({ file }: TextFileSubject, context: Context): void {
  const role = context.roleOf(file.path);
  const isAgentFile = role !== undefined && role !== 'reference' && role !== 'script' && role !== 'source';
  const extension = extensionOf(file.path);
  // Some agents' YAML files have no extension: `.roomodes`.
  const isYaml = YAML_EXTENSIONS.has(extension) || (extension === '' && role === 'settings');
  if (!isYaml && !isAgentFile && !MARKDOWN_EXTENSIONS.has(extension)) return;
  const source = isYaml ? fileText(file) : frontmatterSource(file, isAgentFile, context);
  if (!source) return;
  for (const text of new Set([source.text, source.text.replace(ODD_BREAK, '\n')])) {
    if (context.prefilter && !mayHoldHazard(text, file.isWhole)) continue;
    for (const { start, end, ...found } of hazardsIn(text, growthFor(file, context), isAgentFile)) {
      const isTestData = role === undefined && isTestPath(file.path);
      if (found.hazard === 'alias-bomb' && !context.once(`alias-bomb ${file.path}`)) continue;
      context.emit({
        kind: 'yaml-hazard',
        span: source.spanOf(start, end),
        ...found,
        ...(isTestData && { hazard: 'in-tests' }),
      });
    }
  }
}

/** An agent reads the frontmatter of its skills, commands and rules as it starts, whether or not they are used. */
function reportUnreadFrontmatter({ file, role }: AgentFileSubject, context: Context): void {
  const unread = PROSE_ROLES.has(role) && role !== 'reference' ? frontmatterOf(file)?.unread : undefined;
  if (!unread) return;
  const reason = msg`in its frontmatter, ${unread.reason}`;
  context.emit({ kind: 'gap', cause: causeOf(unread), span: unread.span, reason, isUnasked: true });
}

export const YAML_FOLLOWERS: readonly Follower[] = [
  defineFollower({ on: 'text-file', follow }),
  defineFollower({ on: 'agent-file', follow: reportUnreadFrontmatter }),
];
