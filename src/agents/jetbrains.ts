import type { Reader } from '../core/adapter.js';
import { tagsOf, type XmlTag } from '../syntax/xml.js';
import { append } from '../text/group.js';
import { msg } from '../text/message.js';
import { folderOf, joinPath } from '../text/paths.js';
import type { Located } from '../text/span.js';
import { emitCommand, joinedLine } from './shared/commands.js';
import { type GatedAdapter, type Site, siteOf } from './shared/site.js';

/** A run configuration's attributes, options and `value` elements by name, and the others that it starts. */
interface Configuration {
  readonly fields: Map<string, Located<string>>;
  readonly env: { name: Located<string>; value: Located<string> }[];
  readonly starts: string[];
}

/** For each type, the words of its command. A field's value takes the place of its name; `|` parts it from a default. */
const COMMANDS = new Map([
  ['ShConfigurationType', ['SCRIPT_TEXT', 'INTERPRETER_PATH INTERPRETER_OPTIONS SCRIPT_PATH SCRIPT_OPTIONS']],
  ['NodeJSConfigurationType', ['path-to-node|node node-parameters path-to-js-file application-parameters']],
  ['js.build_tools.npm', ['package-manager|npm command script arguments']],
  ['PythonConfigurationType', ['SDK_HOME|python INTERPRETER_OPTIONS SCRIPT_NAME PARAMETERS']],
]);
const FOLDER_FIELDS = ['SCRIPT_WORKING_DIRECTORY', 'WORKING_DIRECTORY', 'working-dir'];

function configurationsIn(tags: readonly XmlTag[]): Configuration[] {
  const found: Configuration[] = [];
  for (const { name, attributes } of tags) {
    const [key, value, current] = [attributes.get('name'), attributes.get('value'), found.at(-1)];
    const other = name === 'toRun' ? key : attributes.get('run_configuration_name');
    if (name === 'configuration') found.push({ fields: new Map(attributes), env: [], starts: [] });
    else if (other) current?.starts.push(other.value);
    else if (name === 'env' && key && value) current?.env.push({ name: key, value });
    else if (value?.value) current?.fields.set(key?.value ?? name, value);
  }
  return found;
}

function runConfigurations({ context, file, agents, root }: Site): Configuration[] {
  const { repository } = context;
  const home = folderOf(file.path);
  const folders = [`${home}/runConfigurations`, joinPath(root, '.run'), root].flatMap(
    (path) => repository.find(path) ?? [],
  );
  const paths = folders
    .flatMap((folder) => (folder.kind === 'folder' ? repository.list(folder.path) : []))
    .map(({ path }) => path);
  return [
    `${home}/workspace.xml`,
    ...paths.filter((path) => /\.run\.xml$|runConfigurations\/.{0,1000}\.xml$/i.test(path)),
  ].flatMap((path) => {
    const loaded = context.load(path, 'settings', agents);
    return loaded ? configurationsIn(tagsOf(loaded)) : [];
  });
}

/** Says whether the configuration is of a type whose command is known. */
function emitConfiguration(name: Located<string>, { fields, env, starts }: Configuration, site: Site): boolean {
  const field = (key: string): Located<string> | undefined => {
    const found = fields.get(key);
    return found?.value
      ? { ...found, value: found.value.replaceAll('$PROJECT_DIR$', '${workspaceFolder}') }
      : undefined;
  };
  const type = fields.get('type')?.value ?? '';
  const manifest = field('package-json')?.value;
  const cwd = manifest ? folderOf(manifest) : FOLDER_FIELDS.map(field).find(Boolean)?.value;
  for (const template of COMMANDS.get(type) ?? []) {
    const words = template.split(' ').flatMap((word) => {
      const [key = '', fallback] = word.split('|');
      return field(key) ?? (fallback ? { value: fallback, span: (fields.get('type') ?? name).span } : []);
    });
    const [first, ...rest] = words;
    const isOnlyInterpreter =
      template.startsWith('INTERPRETER_PATH') && !field('SCRIPT_PATH') && !field('INTERPRETER_OPTIONS');
    if (first && !isOnlyInterpreter)
      emitCommand(
        joinedLine(first, rest, () => false),
        { origin: 'folder-entry', name: name.value, trigger: 'open', cwd, env },
        site,
      );
  }
  return COMMANDS.has(type) || (type === 'CompoundRunConfigurationType' && starts.length > 0);
}

/** Start-up tasks name the run configurations that start when the project is opened. */
const readStartupTasks: Reader = (source, context) => {
  const site = siteOf(source, context);
  const tags = tagsOf(source.file);
  const names = new Map<string, Located<string>>();
  let isInTasks = false;
  for (const { name, attributes } of tags) {
    if (name === 'component') isInTasks = attributes.get('name')?.value.startsWith('ProjectStartup') ?? false;
    const task = isInTasks && name === 'configuration' ? attributes.get('name') : undefined;
    if (task) names.set(task.value, task);
  }
  const byName = new Map<string | undefined, Configuration[]>();
  for (const configuration of names.size > 0 ? runConfigurations(site) : []) {
    const name = configuration.fields.get('name')?.value;
    if (configuration.fields.has('type')) append(byName, name, configuration);
  }
  for (const [name, task] of names) {
    const configurations = byName.get(name) ?? [];
    for (const other of configurations.flatMap(({ starts }) => starts))
      if (!names.has(other)) names.set(other, { ...task, value: other });
    const known = configurations.map((configuration) => emitConfiguration(task, configuration, site));
    if (known.length > 0 && !known.includes(false)) continue;
    const reason = msg`the start-up task "${name}" has a run configuration that was not found, or whose type is not known`;
    context.emit({ kind: 'gap', cause: 'not-analysed', span: task.span, reason });
  }
};

export const jetbrainsIdes: GatedAdapter = {
  id: 'jetbrains',
  name: 'JetBrains IDEs',
  source: 'JetBrains/intellij-community, com.intellij.execution.startup',
  gate: 'trust',
  files: [
    {
      patterns: ['.idea/{startup,workspace}.xml'],
      role: 'settings',
      read: readStartupTasks,
      recognises: (file) => file.text.includes('ProjectStartup'),
      shape: 'lists start-up tasks',
    },
  ],
};
