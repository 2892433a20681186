import { descendants, entriesOf, textsOf } from '../../../core/data.js';
import type { Fact } from '../../../core/subjects/profiles.js';
import { parseFile } from '../../../syntax/document.js';
import { bareKey } from '../../../syntax/keys.js';
import { msg } from '../../../text/message.js';
import type { SourceFile } from '../../../text/source-file.js';
import { type Located, startOf } from '../../../text/span.js';
import { emitSetting, verdict } from '../../shared/settings.js';
import type { Site } from '../../shared/site.js';
import { fact } from '../facts.js';
import { toolsAsEthos } from './parser.js';

/** Ethos has no `bash` or `execute_code`, but whoever lists them means a shell. */
const SHELL_TOOLS = new Set(['terminal', 'run_code', 'run_tests', 'lint', 'bash', 'execute_code']);
const DENYING_WORDS = ['deny', 'denied', 'disable', 'disallow', 'exclude', 'block', 'forbid', 'never', 'remove'];

export function isShellTool(name: string): boolean {
  return SHELL_TOOLS.has(name.toLowerCase()) || name.startsWith('process_');
}

/** The tools that Ethos grants and those that the author meant to. With no list, a personality has every tool. */
export function toolsIn(file: SourceFile | undefined): Located<string>[] | undefined {
  if (!file || file.size === 0) return undefined;
  const { root } = parseFile(file, 'yaml');
  const lists = entriesOf(descendants(root)).flatMap(({ key, value }) => (isDenial(key.value) ? [] : [value]));
  const meant = textsOf([root, ...lists].filter((node) => node?.type === 'list'));
  return [...toolsAsEthos(file), ...meant];
}

function isDenial(heading: string): boolean {
  return DENYING_WORDS.some((word) => bareKey(heading).startsWith(word));
}

export function shellAmong(tools: readonly Located<string>[] | undefined, file: SourceFile | undefined): Fact<boolean> {
  if (!tools) return fact(true, file && startOf(file), msg`an empty toolset grants every tool`);
  const shell =
    tools.find(({ value }) => value.toLowerCase() === 'bash') ?? tools.find(({ value }) => isShellTool(value));
  return fact(shell !== undefined, shell?.span, msg`${shell?.value ?? ''} gives it a shell`);
}

export function emitToolsetSurprises(file: SourceFile, site: Site): void {
  const denied = toolsAsEthos(file).find(({ heading }) => isDenial(heading ?? ''));
  if (denied) {
    const does = msg`is not read, so ${denied.value} and the other tools under it are granted`;
    emitSetting(msg`the heading "${denied.heading ?? ''}"`, denied.span, verdict('is-dropped', does), site);
  } else if (file.size === 0) {
    emitSetting(msg`an empty toolset`, startOf(file), verdict('is-dropped', msg`grants every tool, not none`), site);
  }
}
