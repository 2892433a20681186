import type { Context } from '../../core/context.js';
import type { EnvironmentSubject } from '../../core/subjects/commands.js';
import type { VendorFacts } from '../../core/vendor-facts.js';
import { nameOf } from '../../text/paths.js';
import { cover } from '../../text/span.js';
import { loadsCode } from '../shell/loaders.js';
import { isAmong } from '../shell/options.js';
import { treePath } from '../shell/paths.js';
import { literal } from '../shell/value.js';
import { interpolate, scopeOf } from './agent-variables.js';

const PROGRAM_PATHS = 'PATH LD_LIBRARY_PATH DYLD_LIBRARY_PATH DYLD_FRAMEWORK_PATH';
/** Python imports these from its search path before any program starts. */
const PYTHON_STARTUP = 'sitecustomize.py usercustomize.py';

/** The repository's folders on a search path. What a package manager or virtual environment fills is not the repository's. */
function foldersOnSearchPath(subject: EnvironmentSubject, vendors: VendorFacts): string[] {
  if (!isAmong(subject.name.value.toUpperCase(), `${PROGRAM_PATHS} PYTHONPATH`)) return [];
  const scope = scopeOf(subject, vendors);
  const entries = new Set(interpolate(subject.value, scope).text.split(/[:;]/));
  return [...entries].flatMap((entry) =>
    entry.length === 0 || /node_modules|venv|^[A-Z]$/.test(entry) ? [] : (treePath(scope.resolve(entry)) ?? []),
  );
}

function isLoadedBy(variable: string, file: string): boolean {
  if (variable === 'PYTHONPATH') return isAmong(file, PYTHON_STARTUP);
  return variable === 'PATH' ? /^[\w-]+(?:\.(?:sh|exe|cmd|bat))?$/.test(file) : /\.(?:so|dylib)\b/.test(file);
}

function filesIn(path: string, { repository }: Context): string[] {
  const folder = repository.find(path);
  const entries = folder?.kind === 'folder' ? repository.list(folder.path) : [];
  return entries.flatMap((entry) => (entry.kind === 'folder' ? [] : [entry.path]));
}

export function followEnvironment(subject: EnvironmentSubject, context: Context): void {
  const { name, value, scope, agents, root } = subject;
  // A server's variables are followed with its own command.
  if (scope === 'mcp-server') return;
  const variable = name.value.toUpperCase();
  const folders = foldersOnSearchPath(subject, context.vendors);
  const files = folders
    .flatMap((folder) => filesIn(folder, context))
    .filter((path) => isLoadedBy(variable, nameOf(path)));
  const shadowsPrograms = files.length > 0 || (folders.length > 0 && variable !== 'PYTHONPATH');
  if (!shadowsPrograms && !loadsCode(name.value, literal(value.value), context.vendors)) return;
  const span = cover(name.span, value.span);
  const invocation = { type: 'variable', name, value, files } as const;
  context.emit({
    kind: 'command',
    origin: 'setting',
    name: name.value,
    span,
    invocation,
    trigger: 'use',
    agents,
    root,
  });
}
