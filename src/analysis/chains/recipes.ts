import { append } from '../../text/group.js';
import type { SourceFile } from '../../text/source-file.js';
import { fileText, type MappedText, sliceText } from '../../text/span.js';

export interface Recipe {
  readonly names: readonly string[];
  readonly prerequisites: readonly string[];
  readonly header: string;
  readonly lines: MappedText[];
}

/** What a Makefile and a justfile have in common. */
export interface RecipeFile {
  readonly recipes: Recipe[];
  /** Each assignment, in order. */
  readonly variables: Map<string, { readonly text: string; readonly appends: boolean }[]>;
  /** Commands that run as the file is read, whatever the target: `$(shell ...)`, `!=` and backticks. */
  readonly eager: MappedText[];
  readonly includes: string[];
}

const ASSIGNMENT = /^(?:(?:export|override) {1,9})?([\w.-]{1,200})[ \t]{0,99}([:?+!]{0,2})=[ \t]{0,99}/;
const DEFINE = /^(?:(?:export|override) {1,9})?define {1,9}([\w.-]{1,200})/;
const INCLUDE = /^(?:[-s]?include|import\??)[ \t]/;

/** Lines, with those that end in a backslash joined to the next. */
function logicalLines(file: SourceFile): MappedText[] {
  const lines: MappedText[] = [];
  let [start, end] = [0, 0];
  for (const line of file.text.split('\n')) {
    end += line.length + 1;
    if (line.trimEnd().endsWith('\\') && end < file.text.length) continue;
    lines.push(fileText(file, start, end - 1));
    start = end;
  }
  return lines;
}

/** The offset of the bracket that closes the one at `open`. */
export function closingBracket(text: string, open: number): number {
  let depth = 0;
  for (let at = open; at < text.length; at++) {
    if (text[at] === '(' || text[at] === '{') depth++;
    else if ((text[at] === ')' || text[at] === '}') && --depth === 0) return at;
  }
  return text.length;
}

function eagerCommands(line: MappedText, tool: 'make' | 'just'): MappedText[] {
  const commands: MappedText[] = [];
  const opener = tool === 'make' ? /\$[({]shell\s/g : /`/g;
  for (let match = opener.exec(line.text); match; match = opener.exec(line.text)) {
    const end = tool === 'make' ? closingBracket(line.text, match.index + 1) : line.text.indexOf('`', opener.lastIndex);
    if (end === -1) break;
    commands.push(sliceText(line, opener.lastIndex, end));
    opener.lastIndex = end + 1;
  }
  return commands;
}

function wordsOf(text: string): string[] {
  return text.split(/[\s\\|&'"]+/).filter(Boolean);
}

function readRule(line: MappedText, tool: 'make' | 'just'): Recipe | undefined {
  const header = line.text.split(/[#;]/, 1)[0] ?? '';
  const colon = header.indexOf(':');
  if (colon <= 0) return undefined;
  const names = wordsOf(header.slice(0, colon).replace(/^@/, ''));
  const rest = header.slice(colon + 1).replace(/^:/, '');
  const prerequisites = wordsOf(tool === 'just' ? rest.replace(/[()]/g, ' ') : rest);
  const lines = line.text[header.length] === ';' ? [sliceText(line, header.length + 1)] : [];
  return { names: tool === 'just' ? names.slice(0, 1) : names, prerequisites, header, lines };
}

/** Reads every branch of a conditional, and no implicit rule. */
export function readRecipes(file: SourceFile, tool: 'make' | 'just'): RecipeFile {
  const result: RecipeFile = { recipes: [], variables: new Map(), eager: [], includes: [] };
  let current: Recipe | undefined;
  let macro: { name: string; lines: string[] } | undefined;
  const assign = (name: string, text: string, appends = false): void => {
    append(result.variables, name, { text, appends });
  };
  for (const line of logicalLines(file)) {
    const opened = tool === 'make' ? DEFINE.exec(line.text)?.[1] : undefined;
    if (macro && line.text.trim() === 'endef') {
      assign(macro.name, macro.lines.join('\n'));
      macro = undefined;
    } else if (macro) macro.lines.push(line.text.replace(/^\s{0,99}[@+-]{0,3}/, ''));
    else if (opened) macro = { name: opened, lines: [] };
    // A macro may also be evaluated as rules, so its lines are read as those too.
    const prefixed = result.variables.get('.RECIPEPREFIX')?.some(({ text }) => text[0] === line.text[0]);
    if (current && (prefixed || (tool === 'make' ? /^\t/ : /^[ \t]/).test(line.text))) {
      current.lines.push(sliceText(line, /^.\s*[@+-]{0,3}/.exec(line.text)?.[0].length ?? 0));
      continue;
    }
    const content = sliceText(line, line.text.length - line.text.trimStart().length);
    if (/^(?:#|$|ifn?eq|ifn?def|else|endif|\[)/.test(content.text)) continue;
    const [prefix, name, operator] = ASSIGNMENT.exec(content.text) ?? [];
    for (const command of eagerCommands(content, tool)) result.eager.push(command);
    current = undefined;
    if (prefix && name) {
      if (operator === '!') result.eager.push(sliceText(content, prefix.length));
      else assign(name, content.text.slice(prefix.length).trim(), operator === '+');
    } else if (INCLUDE.test(content.text)) {
      for (const path of wordsOf(content.text).slice(1)) result.includes.push(path);
    } else if (tool === 'just' && /^mod\?? /.test(content.text)) {
      const [, module, path] = wordsOf(content.text);
      result.includes.push(...(path ? [path] : [`${module}.just`, `${module}/mod.just`, `${module}/justfile`]));
    } else if (!content.text.includes(':=')) current = readRule(content, tool);
    if (current) result.recipes.push(current);
  }
  return result;
}
