import { posix } from 'node:path';
import { globMatcher } from '../../text/glob.js';
import { msg } from '../../text/message.js';
import { folderOf, joinPath, nameOf } from '../../text/paths.js';
import type { Start } from './commands.js';
import { perFolder } from './per-folder.js';
import { emitSetting, verdict } from './settings.js';
import { holds } from './shapes.js';
import type { Site } from './site.js';

const RUNNERS = /^(?:(?:\/usr)?\/bin\/)?(?:env|bash|sh|zsh|node|bun|deno|tsx|python3?|uv|run|ruby|perl|pwsh)$/;
const SCRIPT = /^(?:\$\{?(\w+)\}?\/)?([\w.@-][\w.@/ -]*\.(?:sh|bash|[cm]?js|[cm]?ts|py|rb|pl|ps1))$/;
const GENERATED = /(?:^|\/)(?:dist|build|out|target|lib|generated|node_modules|vendor|\.?venv|site-packages)\//;
const INSTALLER =
  /^(?:package\.json|makefile|justfile|taskfile\.ya?ml|(?:install|setup|bootstrap|init|build|sync).*)$/i;
const INSTALLER_FOLDERS = ['', 'scripts', 'bin', 'tools'];

/** The words of one plain command. Anything more may cope with a script that is not there. */
function wordsOf({ invocation }: Start): string[] {
  if (invocation.type === 'argv') return invocation.argv.map(({ value }) => value);
  const line = invocation.type === 'code' ? invocation.text.text.trim() : '';
  return /[|&;<>()`\n]/.test(line) ? [] : line.replace(/["']/g, '').split(/\s+/);
}

/** The folder that a script's path starts from, and the rest of it. */
function scriptOf(start: Start, site: Site): { base: string; path: string } | undefined {
  const { projectVariables, ownFolderVariables } = site.context.vendors;
  const word = wordsOf(start).find((one) => !RUNNERS.test(one) && !one.startsWith('-')) ?? '';
  const [, variable, path] = SCRIPT.exec(word) ?? [];
  if (!path?.includes('/') && !variable) return undefined;
  const own = site.pluginRoot ?? site.ownFolder;
  // A plugin's hooks run in the user's project, not in this repository.
  const project = own === undefined ? site.root : undefined;
  const base =
    !variable || projectVariables.includes(variable)
      ? project
      : ownFolderVariables.includes(variable)
        ? site.pluginRoot
        : undefined;
  return path && base !== undefined ? { base, path: posix.normalize(path) } : undefined;
}

/** The text of a folder's installers and build files. */
const suppliersIn = perFolder((base, repository) => {
  const folders = INSTALLER_FOLDERS.flatMap((name) => repository.find(joinPath(base, name)) ?? []);
  const entries = folders.flatMap(({ kind, path }) => (kind === 'folder' ? repository.list(path) : []));
  const installers = entries.filter(({ path }) => INSTALLER.test(nameOf(path)));
  return installers.map(({ path }) => repository.peek(path)?.text ?? '').join('\n');
}, 1);

function isIgnored(path: string, { context }: Site): boolean {
  const names = path.split('/');
  return names.some((_, depth) => {
    const lines = context.repository.peek([...names.slice(0, depth), '.gitignore'].join('/'))?.text.split('\n') ?? [];
    context.budget.spend(context.path, lines.length);
    // Only a line's last name is compared, which errs on the quiet side.
    const last = lines.map(
      (line) =>
        line
          .trim()
          .split('/')
          .findLast((name) => /[^*]/.test(name)) ?? line.trim(),
    );
    return last.some((name) => name && names.slice(depth).some(globMatcher(name)));
  });
}

/** Whether a build, an install or a submodule may put the file there. */
function isSupplied(base: string, path: string, site: Site): boolean {
  const { repository, budget, path: payer } = site.context;
  const whole = joinPath(base, path);
  const stem = whole.slice(0, whole.lastIndexOf('.'));
  if (GENERATED.test(path) || isIgnored(whole, site)) return true;
  if (
    holds(
      '',
      [`${stem}.ts`, `${stem}.mts`, ...['example', 'template', 'in'].map((end) => `${whole}.${end}`)],
      repository,
    )
  )
    return true;
  let folder = folderOf(whole);
  while (!repository.entryAt(folder) && folder !== '') folder = folderOf(folder);
  const nearest = folder === '' ? undefined : repository.entryAt(folder);
  // An archive of a repository holds a submodule as an empty folder.
  if (nearest && (nearest.kind !== 'folder' || repository.list(nearest.path).length === 0)) return true;
  // Below the top, a configuration that comes without any of its scripts is a template.
  if (base !== '' && folder !== folderOf(whole) && site.pluginRoot === undefined) return true;
  const installers = suppliersIn(base, repository);
  budget.spend(payer, installers.length / 100);
  return installers.includes(nameOf(stem)) || installers.includes(folderOf(path) || path);
}

/** An agent takes a hook that fails to start for one with no objection. */
export function checkGuardScript(start: Start | undefined, event: string, site: Site): void {
  const { repository, budget, path: payer } = site.context;
  const script = start && scriptOf(start, site);
  if (!start || !script || repository.resolve(joinPath(script.base, script.path)).status !== 'missing') return;
  const found = verdict('is-dropped', msg`checks nothing: ${script.path} is not in the repository`);
  if (budget.left(payer) === 0) budget.cut('stepsPerFile', start.span);
  else if (!isSupplied(script.base, script.path, site)) emitSetting(msg`The hook "${event}"`, start.span, found, site);
}
