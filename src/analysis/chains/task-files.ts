import { type DataFormat, type DataNode, entriesOf, get, itemsOf, select, textsOf } from '../../core/data.js';
import { parseFile } from '../../syntax/document.js';
import { msg } from '../../text/message.js';
import { folderOf, joinPath } from '../../text/paths.js';
import type { SourceFile } from '../../text/source-file.js';
import { type Located, valueText } from '../../text/span.js';
import type { Call, Start } from '../shell/call.js';
import { runShell } from '../shell/interpreter.js';
import { absolutePath } from '../shell/paths.js';
import { EMPTY, joined, type Value } from '../shell/value.js';
import type { Chain } from './chain.js';
import { findUpwards } from './folders.js';
import { fileAt } from './locate.js';

type TaskStart = Extract<Start, { type: 'task' }>;

/** A tool that keeps named shell lines in a data file. */
interface Runner {
  readonly files: readonly string[];
  readonly format: DataFormat;
  readonly key: string;
  /** A task's own lines, and the names of the other tasks that it runs. */
  read(task: DataNode, root?: DataNode): { lines: Located<string>[]; needs: string[] };
}

const valuesOf = (nodes: readonly DataNode[]): string[] => textsOf(nodes).map(({ value }) => value);

const RUNNERS: Record<TaskStart['runner'], Runner> = {
  composer: {
    files: ['composer.json'],
    format: 'json',
    key: 'scripts',
    read: (task) => ({
      lines: textsOf(task),
      needs: valuesOf([task]).flatMap((line) => /^@([\w:-]+)/.exec(line)?.[1] ?? []),
    }),
  },
  deno: {
    files: ['deno.json', 'deno.jsonc'],
    format: 'json',
    key: 'tasks',
    read: (task) => ({ lines: textsOf(get(task, 'command') ?? task), needs: valuesOf(select(task, 'dependencies')) }),
  },
  mise: {
    files: [
      'mise.local.toml',
      'mise.toml',
      '.mise.toml',
      'mise/config.toml',
      '.mise/config.toml',
      '.config/mise.toml',
      '.config/mise/config.toml',
    ],
    format: 'toml',
    key: 'tasks',
    read(task) {
      const steps = itemsOf([task, ...['run', 'run_windows', 'file'].flatMap((key) => select(task, key))]);
      const needs = [...select(task, 'depends'), ...select(task, 'depends_post'), ...select(steps, 'task')];
      return { lines: textsOf(steps), needs: valuesOf(needs) };
    },
  },
  task: {
    files: ['Taskfile.yml', 'Taskfile.yaml', 'Taskfile.dist.yml', 'Taskfile.dist.yaml'],
    format: 'yaml',
    key: 'tasks',
    read(task, root) {
      const steps = itemsOf([task, ...['cmds', 'status', 'preconditions'].flatMap((key) => select(task, key))]);
      const needs = itemsOf(select(task, 'deps'));
      const variables = ['vars.*', 'env.*'].flatMap((key) => select(root ? [root, task] : task, key));
      return {
        lines: textsOf([
          ...steps,
          ...['cmd', 'defer'].flatMap((key) => select(steps, key)),
          ...select([...steps, ...variables], 'sh'),
        ]),
        needs: valuesOf([...needs, ...select([...needs, ...steps], 'task')]),
      };
    },
  },
};

/** Each script in these is a task. */
const MISE_FOLDERS = ['mise-tasks', '.mise-tasks', 'mise/tasks', '.mise/tasks', '.config/mise/tasks'];

/** `docs:build` is a task of the file that is included as `docs`. */
function runIncluded(
  file: SourceFile,
  root: DataNode | undefined,
  name: string,
  call: Call,
  chain: Chain,
): Value | undefined {
  const [space, ...rest] = name.split(':');
  const entries = rest.length > 0 ? entriesOf(select(root, 'includes')).filter(({ key }) => key.value === space) : [];
  const [written] = valuesOf(entries.map(({ value }) => get(value, 'taskfile') ?? value));
  if (written === undefined) return undefined;
  const path = joinPath(folderOf(file.path), written);
  chain.dependOnPart(file.path, `includes ${space}`, () => path);
  const [included] = [path, ...RUNNERS.task.files.map((one) => joinPath(path, one))].flatMap(
    (one) => chain.context.repository.peek(one) ?? [],
  );
  return included && runTask({ type: 'task', runner: 'task', name: rest.join(':') }, call, chain, included);
}

/** Runs a task of Composer, Deno, mise or Task, after those that it needs. */
export function runTask(
  { runner, name }: TaskStart,
  call: Call,
  chain: Chain,
  included?: SourceFile,
): Value | undefined {
  const { files, format, key, read } = RUNNERS[runner];
  const { trace } = call;
  const scripts =
    runner === 'mise'
      ? MISE_FOLDERS.flatMap((at) => fileAt(call.scope.resolve(`${at}/${name.replaceAll(':', '/')}`), chain) ?? [])
      : [];
  if (scripts.length > 0) return chain.runFiles(scripts, { ...call, args: [] });
  const file = included ?? findUpwards(files, call, chain);
  if (!file) return undefined;
  const { root, problem } = parseFile(file, format);
  if (problem) trace.reportProblem(() => problem.span, msg`${problem.reason}`);
  const tasks = entriesOf(select(root, key));
  trace.spend(1 + tasks.length);
  const parts = tasks.filter((task) => task.key.value === name).map(({ value }) => read(value, root));
  if (parts.length === 0) return runner === 'task' ? runIncluded(file, root, name, call, chain) : undefined;
  chain.open(file.path);
  const [lines, needs] = [parts.flatMap((part) => part.lines), parts.flatMap((part) => part.needs)];
  const text = JSON.stringify([needs, lines.map(({ value }) => value)]);
  trace.spendOn(text);
  return chain.runPart(file, name, text, call, () => {
    for (const needed of needs) runTask({ type: 'task', runner, name: needed }, call, chain, included);
    const outputs = lines.map((line) => {
      const scope = Object.assign(call.scope.child([], EMPTY), {
        folder: absolutePath(folderOf(file.path).replace(/(?:^|\/)(?:\.config(?:\/mise)?|\.?mise)$/, '')),
      });
      // A line may hold the tool's own templates, and so need not be valid shell.
      return trace.tentatively(() => runShell({ source: valueText(line), holeTaints: [], scope, trace }));
    });
    return joined(outputs);
  });
}
