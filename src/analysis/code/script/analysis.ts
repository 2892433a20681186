import { Budget } from '../../../core/budget.js';
import { LIMITS } from '../../../core/limits.js';
import type { Behaviour } from '../../../core/subjects/effects.js';
import type { CodeLanguage } from '../../../syntax/code/language.js';
import { createParseCache } from '../../../syntax/code/parse.js';
import { digestOf, sha256 } from '../../../text/digest.js';
import { nameOf } from '../../../text/paths.js';
import { RecentCache } from '../../../text/recent.js';
import type { MappedText } from '../../../text/span.js';
import { applicationBehaviour } from '../application/behaviour.js';
import { ApplicationStrategy, type Depth } from '../application/strategy.js';
import { mayActWithImports, runnersFor } from '../application/survey.js';
import { isUnnamedLibrary, isUnnamedTest } from '../auxiliary.js';
import { skillFolderOf } from '../bundled/scripts.js';
import { runUncalled } from '../flow/entry-points.js';
import { Flow, type Host, type Strategy } from '../flow/flow.js';
import { keptFlows } from '../flow/kept.js';
import { entriesOf } from '../flow/log.js';
import { runModule } from '../flow/modules.js';
import type { ScriptOptions } from '../script-behaviour.js';
import { AnalysedScript } from './copies.js';
import { ScriptObserver } from './observer.js';
import { behaviourIn, type ScriptEntry } from './record.js';
import { ScriptStrategy } from './strategy.js';

class Scripts {
  /** By their code and input: a script that many commands run, or that is copied for each agent, is analysed once. */
  readonly #analysed = new RecentCache<string, AnalysedScript>(LIMITS.cachedCodeChars / 2);

  behaviourOf(language: CodeLanguage, code: MappedText, options: ScriptOptions, depth: Depth = 'whole'): Behaviour {
    const { file, start } = code.spanOf(0, 0);
    const isFile = code.text === file.text;
    const kind = `${language} ${options.input} ${!options.load} ${depth}`;
    const key = `${kind} ${isFile ? `${digestOf(file)} ${depth === 'whole' ? nameOf(file.path) : file.path}` : `${sha256(code.text)} ${start} ${file.path}`}`;
    const known = this.#analysed.get(key)?.behaviourAt(file, language, options);
    if (known) return known;

    const { context, skill, load } = options;
    const group = depth === 'whole' ? `skill ${skill}` : 'application';
    const flows = isFile && load && context ? keptFlows<Flow<ScriptObserver>>(group, context) : undefined;
    const isShared = depth !== 'whole' || skill !== undefined;
    const flow = flowFor(language, options, depth, flows?.get(kind));
    flows?.delete(kind);
    const entries = run(flow, language, code);
    const behaviour = behaviourIn(entries, file.path);
    if (isShared && !behaviour.problem && flow.isWorthKeeping) flows?.set(kind, flow);
    const imported = entries.flatMap((entry) => (entry.type === 'import' ? (entry.found?.path ?? []) : []));
    for (const path of new Set(imported)) load?.(path);
    const analysed = new AnalysedScript(file.path, behaviour, entries);
    this.#analysed.set(key, analysed, analysed.chars);
    return behaviour;
  }
}

const scriptsOfScan = (): Scripts => new Scripts();

function flowFor(
  language: CodeLanguage,
  { input, vendors, context, load }: ScriptOptions,
  depth: Depth,
  earlier?: Flow<ScriptObserver>,
): Flow<ScriptObserver> {
  const host: Host = {
    budget: context?.budget ?? new Budget(() => undefined, 0),
    parsed: context?.state(createParseCache) ?? createParseCache(),
    load: (path) => load?.(path),
    problem: (_cause, span, reason) => flow.observer.record.add({ type: 'problem', span, reason }),
  };
  const strategyFor = (own: Flow): Strategy =>
    depth !== 'whole' && context
      ? new ApplicationStrategy(own, depth, (path) => runnersFor(path, context))
      : new ScriptStrategy(own);
  const flow: Flow<ScriptObserver> =
    earlier ?? new Flow(host, (own) => [new ScriptObserver(own, input, language, vendors), strategyFor(own)]);
  flow.host = host;
  return flow;
}

function run(flow: Flow<ScriptObserver>, language: CodeLanguage, code: MappedText): ScriptEntry[] {
  const start = code.spanOf(0, 0);
  const { path } = start.file;
  // A module that is run as a program starts afresh, and is not what a later script imports.
  const imported = flow.modules.get(path);
  flow.invoked.clear();
  flow.run(start, () => runUncalled(flow, runModule(flow, language, code)));
  flow.observer.finish();
  if (imported) flow.modules.set(path, imported);
  else flow.modules.delete(path);
  return entriesOf<ScriptEntry>(flow.log);
}

export function analyseScript(language: CodeLanguage, code: MappedText, options: ScriptOptions): Behaviour {
  const { input, context, everyday } = options;
  if (!context) return new Scripts().behaviourOf(language, code, options);
  const scripts = context.state(scriptsOfScan);
  const { file } = code.spanOf(0, 0);
  const isFile = code.text === file.text;
  const holder = input === 'none' ? skillFolderOf(file.path, context.repository) : undefined;
  // A skill at the root may be a whole project.
  const skill = options.skill ?? (holder || file.path.startsWith('scripts/') ? holder : undefined);
  if (skill === undefined || !isFile) {
    const run = (part: MappedText, depth?: Depth): Behaviour => scripts.behaviourOf(language, part, options, depth);
    return everyday ? applicationBehaviour(language, code, options, context, run) : run(code);
  }
  // Nothing starts such a file, and its imports are analysed in their turn. With them all, a library would cost its size squared.
  const isAlone =
    input === 'arguments' &&
    [isUnnamedTest, isUnnamedLibrary].some((is) => is(file.path, skill, context.repository)) &&
    !mayActWithImports(file.path, skill, context);
  const load = isAlone ? undefined : options.load;
  const behaviour = scripts.behaviourOf(language, code, { ...options, skill, input: 'arguments', load });
  // When a command or another script starts it, it does the same, but the model does not choose its arguments.
  return input === 'arguments'
    ? behaviour
    : { ...behaviour, effects: behaviour.effects.filter(({ kind }) => kind !== 'injects-input') };
}
