import { type Context, defineFollower } from '../../../core/context.js';
import { LIMITS } from '../../../core/limits.js';
import type { CommandSubject } from '../../../core/subjects/commands.js';
import type { SkillSubject } from '../../../core/subjects/skills.js';
import { codeLanguageOf } from '../../../syntax/code/language.js';
import { folderOf, joinPath, nameOf } from '../../../text/paths.js';
import { pathSpan, startOf } from '../../../text/span.js';
import { DEPENDENCY_FOLDERS, isUnnamedLibrary } from '../auxiliary.js';
import { mayDoHarm } from './harm.js';
import { checkReadable } from './opaque.js';
import { isRunnable, isScriptName, SKILL_FOLDERS } from './scripts.js';

/** Files that make a folder a project which has a skill, and not only a skill. */
const MANIFESTS = ['package.json', 'pyproject.toml', 'Cargo.toml', 'go.mod', 'setup.py'];

/** The skill that each emitted command came with. */
export const skillsOfCommands = (): WeakMap<CommandSubject, SkillSubject> => new WeakMap();

/** The files of a skill's folder. A nested skill has its own, and installed packages count only where they are named. */
function filesOf(skill: SkillSubject, { repository }: Context): string[] {
  const home = folderOf(skill.file.path);
  const isProject = home === '' && MANIFESTS.some((name) => repository.find(name));
  const isNamed = (path: string): boolean => skill.file.text.includes(path.slice(home ? home.length + 1 : 0));
  const files: string[] = [];
  const folders = [home];
  for (const folder of folders) {
    for (const { path, kind } of repository.list(folder)) {
      const isAside =
        DEPENDENCY_FOLDERS.has(nameOf(path)) || (home === '' && folder === '' && nameOf(path).startsWith('.'));
      if (kind !== 'folder') {
        if (
          !isProject ||
          SKILL_FOLDERS.has(path.split('/', 1)[0] as string) ||
          path.includes('!/') ||
          (isScriptName(path) && isNamed(path))
        )
          files.push(path);
      } else if (!repository.find(joinPath(path, 'SKILL.md')) && (!isAside || isNamed(`${path}/`))) folders.push(path);
    }
  }
  return files;
}

/** The modules of libraries that are too large to run one by one. A script that imports one still runs it. */
function searchedLibraries(
  paths: readonly string[],
  skill: SkillSubject,
  { repository, budget }: Context,
): Set<string> {
  const home = folderOf(skill.file.path);
  const modules = paths.filter((path) => codeLanguageOf(path) && isUnnamedLibrary(path, home, repository));
  const bytes = modules.reduce((sum, path) => sum + (repository.peek(path)?.size ?? 0), 0);
  if (bytes <= LIMITS.libraryBytes) return new Set();
  budget.cut('libraryBytes', pathSpan(modules[0] as string), { isUnasked: false });
  return new Set(modules);
}

/** Whether a rule such as `Bash(python scripts/*)` is written for the script at `path`. */
function approves(rule: string, path: string): boolean {
  return rule.startsWith('Bash(') && (rule.includes(nameOf(path)) || rule.includes('/*'));
}

/** The model may run anything that comes with a skill, whether or not the skill's text names it. */
export const skillScripts = defineFollower({
  on: 'skill',
  follow(skill, context) {
    const { agents, root } = skill;
    const ownFolder = folderOf(skill.file.path);
    const paths = filesOf(skill, context);
    const searched = searchedLibraries(paths, skill, context);
    for (const path of paths) {
      const file = context.repository.peek(path);
      if (!isRunnable(path, file)) {
        if (file) checkReadable(file, false, context);
        continue;
      }
      const loaded = context.load(path, 'script', agents);
      if (!loaded || (searched.has(path) && !mayDoHarm(loaded.bytes))) continue;
      const invocation = { type: 'file', path: loaded.path } as const;
      const span = startOf(loaded);
      const command: CommandSubject = {
        kind: 'command',
        origin: 'skill-script',
        trigger: 'request',
        name: skill.folderName,
        span,
        invocation,
        agents,
        root,
        ownFolder,
        isPreapproved: skill.allowedTools.some(({ value }) => approves(value, path)),
      };
      context.state(skillsOfCommands).set(command, skill);
      context.emit(command);
    }
  },
});
