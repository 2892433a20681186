import { type DataNode, entriesOf, get, itemsOf, select, textOf, textsOf } from '../core/data.js';
import { LIMITS } from '../core/limits.js';
import type { Language } from '../core/subjects/commands.js';
import type { Trigger } from '../core/vocabulary.js';
import { type Located, startOf } from '../text/span.js';
import { emitCommand, joinedLine, program, type Start } from './shared/commands.js';
import { variablesAt } from './shared/environment.js';
import type { Part, Site } from './shared/site.js';
import { endsOf } from './shared/site.js';

const SYSTEMS = ['linux', 'osx', 'windows'];
const INHERITED_KEYS = ['type', 'command', 'args', 'options', 'presentation', ...SYSTEMS];

/** A word is a string, or `{ value, quoting }`. */
function wordsOf(node: DataNode | undefined): Located<string>[] {
  return itemsOf(node).flatMap((item) => textsOf(item.type === 'map' ? get(item, 'value') : item));
}

/** The value in the most specific of `layers` that has one. */
function inherited(layers: readonly DataNode[], path: string): DataNode | undefined {
  return layers.map((layer) => get(layer, path)).find(Boolean);
}

function labelOf(task: DataNode): string {
  const script = textOf(get(task, 'script'));
  const label = textOf(get(task, 'label') ?? get(task, 'taskName'))?.value;
  return label ?? (script ? `npm: ${script.value}` : (wordsOf(get(task, 'command'))[0]?.value ?? 'unnamed'));
}

/** The tasks that start on an event, and all that they depend on. */
function tasksRunOn(event: string, tasks: readonly DataNode[]): Set<DataNode> {
  const startsByItself = (task: DataNode): boolean =>
    textsOf(select(task, 'runOptions.runOn')).some(({ value }) => value.toLowerCase() === event);
  const unreached = new Map<string, DataNode[]>();
  for (const task of tasks) {
    const sameLabel = unreached.get(labelOf(task)) ?? [];
    sameLabel.push(task);
    unreached.set(labelOf(task), sameLabel);
  }
  const automatic = new Set(tasks.filter(startsByItself));
  for (const task of automatic) {
    for (const dependency of itemsOf(select(task, 'dependsOn'))) {
      const label = textOf(dependency)?.value ?? labelOf(dependency);
      for (const next of unreached.get(label) ?? []) automatic.add(next);
      unreached.delete(label);
    }
  }
  return automatic;
}

/** A task of a type that an extension provides, such as `npm` or `gulp`, runs the program of that name. */
function providedStart(type: Located<string>, layers: readonly DataNode[]): Start | undefined {
  const [script] = wordsOf(inherited(layers, 'script'));
  if (script && type.value === 'npm')
    return program([type, { ...script, value: 'run' }, script].map((word) => ({ ...word, span: script.span })));
  return program([type, ...['command', 'task', 'args'].flatMap((key) => wordsOf(inherited(layers, key)))]);
}

function startsOf(layers: readonly DataNode[], language: Language): (Start | undefined)[] {
  const type = textOf(inherited(layers, 'type'));
  if (type && !['shell', 'process'].includes(type.value)) return [providedStart(type, layers)];
  const args = wordsOf(inherited(layers, 'args'));
  const commands = layers.map((layer) => select(layer, 'command')).find((found) => found.length > 0) ?? [];
  return endsOf(commands)
    .map(wordsOf)
    .map(([first, ...rest]) => {
      if (!first || type?.value === 'process') return program(first ? [first, ...rest, ...args] : []);
      // VS Code quotes only the arguments that hold a space, so a lone `|` is still a pipe.
      return joinedLine(first, [...rest, ...args], (word) => word.includes(' ') && !/^["']/.test(word), language);
    });
}

function readVariant(
  layers: readonly DataNode[],
  name: string,
  trigger: Trigger,
  language: Language,
  site: Site,
): void {
  const [own] = layers;
  const reveal = textOf(inherited(layers, 'presentation.reveal'))?.value.toLowerCase();
  const facts = {
    origin: 'task',
    name,
    trigger,
    hidden: trigger !== 'request' && (reveal === 'never' || reveal === 'silent'),
    cwd: textOf(inherited(layers, 'options.cwd') ?? get(own, 'path'))?.value,
    env: layers.flatMap((layer) => variablesAt(layer, 'options.env')),
  } as const;
  const ownArgs = get(own, 'command') ? undefined : get(own, 'args');
  for (const start of startsOf(layers, language)) {
    // An inherited command is a different one with each list of arguments.
    emitCommand(start && ownArgs ? { ...start, span: ownArgs.span } : start, facts, site);
  }
  const shell = ['executable', 'args'].flatMap((key) => wordsOf(inherited(layers, `options.shell.${key}`)));
  const isStandard = shell.every(({ value }) =>
    /^(?:[-/]\w{1,20}|(?:\/usr)?(?:\/bin\/)?\w{1,20}(?:\.exe)?)$/.test(value),
  );
  if (!isStandard) emitCommand(program(shell), { ...facts, name: `${name} (shell)` }, site);
}

/** A task as it runs on each system. `layers` are the task and, where it inherits them, the file's defaults. */
function readTask(layers: readonly DataNode[], label: string, trigger: Trigger, site: Site): void {
  readVariant(layers, label, trigger, 'shell', site);
  for (const system of SYSTEMS) {
    const overrides = layers.flatMap((layer) => [...endsOf(select(layer, system)), layer]);
    const language = system === 'windows' ? 'powershell' : 'shell';
    if (overrides.length > layers.length) readVariant(overrides, `${label} (${system})`, trigger, language, site);
  }
}

function defaultsOf(data: DataNode): { defaults: DataNode; size: number } {
  const entries = entriesOf(data).filter(({ key }) => INHERITED_KEYS.includes(key.value));
  const size = entries.reduce((sum, { key, value }) => sum + value.span.end - key.span.start, 0);
  return { defaults: { type: 'map', span: data.span, entries }, size };
}

/** The content of a `tasks.json`. */
export const tasks: Part = (data, site) => {
  const all = ['tasks', ...SYSTEMS.map((system) => `${system}.tasks`)].flatMap((path) => itemsOf(select(data, path)));
  const [onOpening, onWorktree] = [tasksRunOn('folderopen', all), tasksRunOn('worktreecreated', all)];
  const { defaults, size } = defaultsOf(data);
  const mostHeirs = LIMITS.inheritedChars / size;
  // Automatic tasks go first, since a command that several tasks inherit is recorded once.
  [...new Set([...onOpening, ...onWorktree, ...all])].forEach((task, index) => {
    const onlyGroups = get(task, 'dependsOn') && !get(task, 'command');
    const trigger = onOpening.has(task) ? 'open' : onWorktree.has(task) ? 'use' : 'request';
    readTask(onlyGroups || index > mostHeirs ? [task] : [task, defaults], labelOf(task), trigger, site);
  });
  if (all.length - 1 > mostHeirs) site.context.budget.cut('inheritedChars', startOf(site.file));
};
