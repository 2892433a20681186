import { Budget } from '../../../core/budget.js';
import { LIMITS } from '../../../core/limits.js';
import type { Behaviour } from '../../../core/subjects/effects.js';
import type { CodeLanguage } from '../../../syntax/code/language.js';
import { createParseCache } from '../../../syntax/code/parse.js';
import { sha256 } from '../../../text/digest.js';
import { nameOf } from '../../../text/paths.js';
import type { SourceFile } from '../../../text/source-file.js';
import type { MappedText } from '../../../text/span.js';
import { isUnnamedTest } from '../auxiliary.js';
import { runUncalled } from '../flow/entry-points.js';
import { Flow, type Host } from '../flow/flow.js';
import { entriesOf } from '../flow/log.js';
import { runModule } from '../flow/modules.js';
import type { ScriptOptions } from '../script-behaviour.js';
import { AnalysedScript, digestOf } from './copies.js';
import { ScriptObserver } from './observer.js';
import { behaviourIn, type ScriptEntry } from './record.js';
import { ScriptStrategy } from './strategy.js';

interface Scripts {
  /** By their code and input: a script that many commands run, or that is copied for each agent, is analysed once. */
  readonly analysed: Map<string, AnalysedScript>;
  /** The scripts of a skill come one after another, and mostly import the same modules, which stay evaluated. */
  readonly flows: Map<string, Flow<ScriptObserver>>;
  skill?: string;
}

const scriptsOfScan = (): Scripts => ({ analysed: new Map(), flows: new Map() });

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
  const { input, vendors, context, skill } = options;
  const { file, start } = code.spanOf(0, 0);
  // Nothing starts such a test, and its imports are mostly the skill's other scripts, which are analysed in their turn.
  const isAlone =
    input === 'arguments' && context && skill !== undefined && isUnnamedTest(file.path, skill, context.repository);
  const load = (path: string): SourceFile | undefined => (isAlone ? undefined : options.load?.(path));
  const scripts = context?.state(scriptsOfScan) ?? scriptsOfScan();
  const kind = `${language} ${input} ${Boolean(isAlone)}`;
  const isFile = code.text === file.text;
  const key = `${kind} ${isFile ? `${digestOf(file)} ${nameOf(file.path)}` : `${sha256(code.text)} ${start} ${file.path}`}`;
  const known = scripts.analysed.get(key)?.behaviourAt(file, language, { ...options, load });
  if (known) return known;

  const host: Host = {
    budget: context?.budget ?? new Budget(() => undefined, 0),
    parsed: context?.state(createParseCache) ?? createParseCache(),
    load,
    problem: (_cause, span, reason) => flow.log.push({ type: 'problem', span, reason } as ScriptEntry),
  };
  if (scripts.skill !== skill) scripts.flows.clear();
  scripts.skill = skill;
  const flow: Flow<ScriptObserver> =
    (isFile && scripts.flows.get(kind)) ||
    new Flow(host, (own) => [new ScriptObserver(own, input, language, vendors), new ScriptStrategy(own)]);
  if (isFile) scripts.flows.delete(kind);
  flow.host = host;
  const entries = run(flow, language, code);
  const behaviour = behaviourIn(entries, file.path);
  if (isFile && skill !== undefined && !isAlone && !behaviour.problem && flow.charsRead < LIMITS.cachedCodeChars)
    scripts.flows.set(kind, flow);
  for (const path of new Set(entries.flatMap((entry) => (entry.type === 'import' ? (entry.found?.path ?? []) : []))))
    load(path);
  scripts.analysed.set(key, new AnalysedScript(file.path, behaviour, entries));
  return behaviour;
}
