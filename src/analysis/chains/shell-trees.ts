import type { Repository } from '../../core/repository.js';
import { type ParsedShell, parseShell } from '../../syntax/shell.js';
import { msg } from '../../text/message.js';
import type { SourceFile } from '../../text/source-file.js';
import { SHELL_LIMITS } from '../shell/limits.js';
import type { Trace } from '../shell/trace.js';

interface Trees {
  readonly byPath: Map<string, ParsedShell>;
  keptChars: number;
  largeChars: number;
}

const scans = new WeakMap<Repository, Trees>();

/** Many commands source one library, so the latest scripts are parsed only once. */
export function shellTreeOf({ path, text }: SourceFile, repository: Repository, trace: Trace): ParsedShell {
  const { largeScriptChars, largeScriptCharsPerScan } = SHELL_LIMITS;
  const trees = scans.get(repository) ?? { byPath: new Map(), keptChars: 0, largeChars: 0 };
  scans.set(repository, trees);
  const known = trees.byPath.get(path);
  if (known) return known;
  if (text.length > largeScriptChars) {
    trees.largeChars += Math.min(text.length, SHELL_LIMITS.sourceChars);
    if (trees.largeChars > largeScriptCharsPerScan) {
      return { problem: { offset: 0, reason: msg`the repository runs more large scripts than can be parsed` } };
    }
  }
  trace.spendOnParsing(text);
  if (trees.keptChars + text.length > largeScriptChars) {
    trees.byPath.clear();
    trees.keptChars = 0;
  }
  const tree = parseShell(text);
  trees.byPath.set(path, tree);
  trees.keptChars += text.length;
  return tree;
}
