import type { Language } from '../../core/subjects/commands.js';
import { type MappedText, sliceText, wholeSpan } from '../../text/span.js';
import { type CommandFacts, emitCommand } from './commands.js';
import type { Site } from './site.js';

/** Finds the commands that an agent runs while it expands a prompt. */
export type InlineSyntax = (prompt: MappedText) => MappedText[];

function between(prompt: MappedText, opener: string, closer: string, accepts = (_at: number) => true): MappedText[] {
  const { text } = prompt;
  const found: MappedText[] = [];
  for (let at = text.indexOf(opener); at !== -1; at = text.indexOf(opener, at + 1)) {
    if (!accepts(at)) continue;
    const end = text.indexOf(closer, at + opener.length);
    if (end === -1) break;
    found.push(sliceText(prompt, at + opener.length, end));
    at = end;
  }
  return found;
}

/** Claude Code: !`cmd` at the start of a line or after white space, and a fence whose info string is `!`. */
export const bangAfterSpace: InlineSyntax = (prompt) => [
  ...between(prompt, '!`', '`', (at) => prompt.text.charAt(at - 1).trim() === ''),
  ...between(prompt, '```!', '```'),
];

/** OpenCode: !`cmd` anywhere. */
export const bangAnywhere: InlineSyntax = (prompt) => between(prompt, '!`', '`');

/** From `opener` to the bracket that balances it, as in Gemini's !{cmd} and Crush's $(cmd). */
export function bracketed(opener: string, closer: string): InlineSyntax {
  const bracket = opener.at(-1);
  return (prompt) => {
    const { text } = prompt;
    const found: MappedText[] = [];
    for (let at = text.indexOf(opener); at !== -1; at = text.indexOf(opener, at)) {
      const start = at + opener.length;
      let depth = 1;
      for (at = start; at < text.length && depth > 0; at++) {
        if (text[at] === bracket) depth++;
        else if (text[at] === closer) depth--;
      }
      found.push(sliceText(prompt, start, depth === 0 ? at - 1 : at));
    }
    return found;
  };
}

/** A command that a file repeats word for word is recorded once. */
export function emitEmbedded(
  commands: readonly MappedText[],
  facts: CommandFacts,
  site: Site,
  language: Language = 'shell',
): void {
  for (const text of commands) {
    if (text.text.trim() === '' || !site.context.once(`embedded ${site.file.path}\0${text.text}`)) continue;
    emitCommand({ span: wholeSpan(text), invocation: { type: 'code', language, text } }, facts, site);
  }
}

export function emitInline(commands: readonly MappedText[], name: string, site: Site, language?: Language): void {
  emitEmbedded(commands, { origin: 'inline', name, trigger: 'request' }, site, language);
}
