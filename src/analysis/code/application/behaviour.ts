import { posix } from 'node:path';
import type { Context } from '../../../core/context.js';
import { LIMITS } from '../../../core/limits.js';
import type { Behaviour, Launch } from '../../../core/subjects/effects.js';
import type { CodeLanguage } from '../../../syntax/code/language.js';
import { sha256 } from '../../../text/digest.js';
import { folderOf, joinPath } from '../../../text/paths.js';
import { fileText, type MappedText, startOf } from '../../../text/span.js';
import type { ScriptOptions } from '../script-behaviour.js';
import type { Depth } from './strategy.js';
import { closureOf, isLargerThan, mayAct, surveyAt, surveyOf } from './survey.js';

/** Many commands lead into one application. What a part of it does is reported for the first script that imports it. */
const ownersOfScan = (): Map<string, string> => new Map();

function rebased(launch: Launch, from: string, to: string): Launch {
  if (launch.type !== 'file') return launch;
  return { ...launch, path: posix.relative(`/${folderOf(to)}`, `/${joinPath(folderOf(from), launch.path)}`) };
}

/**
 * What a script does that may lead into a project's whole application. If that is large, each of its modules that can act is
 * run as a part, whether or not the script is seen to call it. So are the modules of any server.
 */
export function applicationBehaviour(
  language: CodeLanguage,
  code: MappedText,
  { everyday, input, load }: ScriptOptions,
  context: Context,
  run: (code: MappedText, depth: Depth) => Behaviour,
): Behaviour {
  const { file } = code.spanOf(0, 0);
  const known = code.text === file.text ? surveyAt(file.path, context) : undefined;
  const entry = known ?? surveyOf(() => code.text, language, file.path, context);
  const modules = closureOf(entry, context);
  const isRunInParts = isLargerThan(LIMITS.wholeProgramBytes, modules);
  const isLarge = context.prefilter && isRunInParts;
  if (isRunInParts && context.once(`searched ${file.path}`))
    context.emit({ kind: 'searched-application', span: startOf(file) });
  if (!isLarge && input !== 'tool') return run(code, 'whole');

  const owners = context.state(ownersOfScan);
  const script = known ? file.path : sha256(code.text);
  const limit = input === 'tool' ? 'serverBytes' : 'applicationBytes';
  const isProject = isLargerThan(LIMITS[limit], modules);
  if (isProject && input === 'tool') context.budget.cut(limit, startOf(file), { isUnasked: false });
  const all = isLarge && !mayAct(entry, context) ? [] : [run(code, isLarge ? 'cues' : 'whole')];
  for (const module of modules.slice(1)) {
    const key = `${everyday} ${module.path}`;
    const isWorthRunning =
      (owners.get(key) ?? script) === script &&
      (!context.prefilter ||
        (isProject
          ? module.isSuspect() || (entry.imports.includes(module.path) && module.runners().size > 0)
          : mayAct(module, context)));
    const part = isWorthRunning ? load?.(module.path) : undefined;
    if (!part) continue;
    owners.set(key, script);
    const behaviour = run(fileText(part), context.prefilter ? (isProject ? 'attacks' : 'cues') : 'whole');
    all.push({ ...behaviour, launches: behaviour.launches.map((launch) => rebased(launch, part.path, file.path)) });
  }
  return {
    effects: all.flatMap(({ effects }) => effects),
    launches: all.flatMap(({ launches }) => launches),
    hosts: all.flatMap(({ hosts }) => hosts),
    problem: all.find(({ problem }) => problem)?.problem,
  };
}
