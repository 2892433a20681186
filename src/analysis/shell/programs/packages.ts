import { msg } from '../../../text/message.js';
import { nameOf } from '../../../text/paths.js';
import { isCodeForge } from '../../hosts/hosts.js';
import { INSTALL_SCRIPTS } from '../../packages/install-scripts.js';
import { imitatedDependency } from '../../packages/look-alikes.js';
import { type Call, isModelled, type Programs, runArgv, runCode, type Start } from '../call.js';
import { reportDownloadedBuild, reportDownloadedCode, reportUntrustedCode } from '../code.js';
import { contentOnDisk, readInputs, runLater } from '../files.js';
import { followLostCode } from '../guesses.js';
import { ENV_FILES, loadEnvFiles } from '../loaders.js';
import { isAmong, Options } from '../options.js';
import {
  chosenRegistry,
  REGISTRY_OPTIONS,
  type Registry,
  reportConfiguredRegistry,
  reportRegistry,
} from '../registries.js';
import { download, hostIn } from '../transfer.js';
import {
  derived,
  EMPTY,
  isKnown,
  joined,
  literal,
  UNKNOWN,
  type Value,
  withHolesAs,
  without,
  withText,
} from '../value.js';
import { assignmentIn } from './builtins.js';
import { javascript, runScript } from './interpreters.js';
import { afterVerb } from './wrappers.js';

const EXACT_VERSION = /^(?:@|===?)v?\d{1,10}\.\d{1,10}[\w.+-]{0,60}$/;
const REVISION = /[@#](?:[\da-f]{7,40}|v?\d[\w.-]{1,40})(?:#|$)/;

/** Does `work` in the folder that an option such as `--prefix` names. */
function inFolder(folder: Value | undefined, { scope }: Call, work: () => Value | undefined): Value {
  const outer = scope.folder;
  if (folder) scope.folder = scope.resolve(folder.text);
  const output = work();
  scope.folder = outer;
  return output ?? UNKNOWN;
}

function start(what: Start, call: Call): Value | undefined {
  const isInFolderOfItsOwn = what.type !== 'program' && call.scope.folder !== call.scope.project;
  const file = what.type === 'package-scripts' ? 'package.json' : 'Makefile';
  if (isInFolderOfItsOwn) reportDownloadedBuild(file, call);
  else if (what.type !== 'program') reportDownloadedCode(file, call);
  return call.trace.reach.start(what, call);
}

/** A name that is worked out as a hook runs may be that of any script or target. */
function patternOf(name: string, { trace }: Call): string {
  return trace.isOnRequest ? name : withHolesAs(name, () => '*');
}

function startManager(registry: Registry | 'composer', installs: boolean, call: Call): void {
  call.trace.reach.start({ type: 'manager', registry, installs }, call);
}

/** A package from a bare URL passes through no registry, and its install scripts run. */
function installFromUrl({ text }: Value, call: Call): void {
  const url = /(?:^|[+@ ])(https?:\/\/\S+)/.exec(text)?.[1];
  if (/\.(?:whl|tgz|gz|zip)$/.test(text)) reportDownloadedBuild(text, call);
  if (!url && /\.(?:whl|tgz|gz|zip)$/.test(text) && !contentOnDisk(text, call))
    call.trace.reach.start({ type: 'file', path: text }, call);
  if (!url) return;
  const code = download(url, call, true);
  if (!isCodeForge(hostIn(url) ?? '')) reportUntrustedCode(code, call);
}

function nameIn(spec: string): string {
  return /^@?[^@=<>~![ ;]*/.exec(spec)?.[0] ?? spec;
}

function install(registry: Registry, spec: Value, call: Call): void {
  installFromUrl(spec, call);
  const name = nameIn(spec.text);
  const real = imitatedDependency(registry, name);
  if (!real) return;
  const detail = msg`installs ${name}, which looks like ${real} but is another package`;
  call.trace.report('installs-look-alike', spec.at ?? call.at, detail);
}

function fetchPackage(registry: Registry, spec: Value, call: Call): string {
  const { text } = spec;
  installFromUrl(spec, call);
  const isRemote = /^[\w+]{1,20}:/.test(text);
  const name = isRemote ? text : nameIn(text);
  const version = text.slice(name.length).replace(/^\[[\w,-]*\]/, '');
  const pinned = isRemote ? REVISION.test(text) : EXACT_VERSION.test(version);
  if (isKnown(text) && !/^[./~]/.test(text)) {
    const span = (spec.at ?? call.at)();
    call.trace.reportPackage({ registry, name, version: version.replace(/^(?:@|===?)/, ''), pinned, span });
  }
  return name;
}

/** `npx`, `uvx` and their like fetch a package and start its program. */
function runPackage(registry: Registry, call: Call): Value {
  const from = registry === 'npm' ? '-p --package' : '--from --spec';
  const valued = `${from} ${REGISTRY_OPTIONS[registry]} -c --call -p --python --with --prefix --env-file --directory`;
  const options = new Options(call.args, { valued, stopAtOperand: true });
  const [program, ...args] = options.operands;
  const [line, specs] = [options.value('-c --call'), options.values(from)];
  startManager(registry, false, call);
  loadEnvFiles(options.values(ENV_FILES), call);
  // Whoever runs that registry decides what the package's name stands for.
  const source = chosenRegistry(registry, options, call);
  if (source) reportUntrustedCode(download(source, call, true), call);
  for (const spec of [...specs, ...options.values('--with')]) fetchPackage(registry, spec, call);
  if (line) return runCode(line, 'shell', call, call.scope.child([], call.stdin));
  if (!program) return UNKNOWN;
  const [project] = registry === 'pypi' ? specs.filter(isFolder) : [];
  if (project)
    return inFolder(project, call, () => {
      startManager('pypi', true, call);
      return runPythonProgram(options.operands, call);
    });
  if (isFolder(program)) {
    const isPackage = call.trace.reach.read(call.scope.resolve(`${program.text}/package.json`)) !== undefined;
    if (!isPackage) return runArgv(options.operands, call);
    inFolder(program, call, () => start({ type: 'package-scripts', names: INSTALL_SCRIPTS }, { ...call, args: [] }));
    return runScript(options.operands, 'javascript', call);
  }
  const local = start({ type: 'program', name: `node_modules/.bin/${program.text}` }, { ...call, args });
  if (local) return local;
  const isInstalled = specs.length > 0 || options.has('--no-install --no');
  const name = isInstalled ? program.text : fetchPackage(registry, program, call);
  const tool = (call.trace.vendors.packages.includes(name) ? nameOf(name) : name).replace(/-(?:cli|code)$/, '');
  if (!tool.includes('/') && isModelled(tool, call)) return runArgv([literal(tool), ...args], call);
  return call.trace.reach.start({ type: 'unknown-program' }, { ...call, name: nameOf(tool), args }) ?? UNKNOWN;
}

function isFolder({ text }: Value): boolean {
  return /^\.{0,2}\/|^\.{1,2}(?:\[|$)/.test(text);
}

/** A program in the environment of the working folder's Python project, which may itself supply it. */
function runPythonProgram(argv: readonly Value[], call: Call): Value {
  const [program = EMPTY, ...args] = argv;
  return call.trace.reach.start({ type: 'python-entry', name: program.text }, { ...call, args }) ?? runArgv(argv, call);
}

function nodeManager(call: Call): Value {
  const folders = '--prefix -C --dir --cwd';
  const valued = `${folders} -w --workspace -F --filter --loglevel ${REGISTRY_OPTIONS.npm}`;
  const leading = new Options(call.args, { valued, stopAtOperand: true });
  const all = new Options(call.args, { valued });
  const [{ text: verb } = literal(call.name === 'yarn' ? 'install' : ''), ...rest] = leading.operands;
  const everywhere = all.has('-w --workspace --workspaces -F --filter -r --recursive');
  const scripts = (names: readonly string[], args: readonly Value[] = []): Value | undefined =>
    start({ type: 'package-scripts', names, everywhere }, { ...call, args });
  reportConfiguredRegistry(all.operands, call);
  for (const word of verb === 'pkg' ? rest : []) {
    const [key] = /^scripts\.[^=]{1,100}=/.exec(word.text) ?? [];
    if (key) runLater(withText(word, word.text.slice(key.length)), call);
  }
  return inFolder(all.value(folders), call, () => {
    if (isAmong(verb, 'exec x dlx')) {
      const registries = leading.values(REGISTRY_OPTIONS.npm).flatMap((url) => [literal(REGISTRY_OPTIONS.npm), url]);
      return runPackage('npm', { ...call, args: [...registries, ...rest] });
    }
    const installs = isAmong(verb, 'install i ci add');
    startManager('npm', installs && !all.has('-g --global'), call);
    if (installs) {
      reportRegistry(chosenRegistry('npm', all, call), call);
      const specs = all.operands.slice(1);
      for (const spec of specs) install('npm', spec, call);
      for (const spec of all.has('--ignore-scripts') ? [] : specs.filter(isFolder))
        inFolder(spec, call, () => scripts(INSTALL_SCRIPTS));
      return specs.length > 0 || all.has('--ignore-scripts -g') ? UNKNOWN : scripts(INSTALL_SCRIPTS);
    }
    const isRun = isAmong(verb, 'run run-script');
    if (call.name === 'npm' && !isRun && !isAmong(verb, 'test t start stop restart')) return UNKNOWN;
    const [name, ...args] = isRun ? new Options(rest, { valued, stopAtOperand: true }).operands : leading.operands;
    const output =
      name &&
      scripts(
        [name.text === 't' ? 'test' : isRun ? patternOf(name.text, call) : name.text],
        args.filter(({ text }) => text !== '--'),
      );
    if (output || !name || call.name === 'npm') return output;
    if (call.name !== 'bun') return runArgv([name, ...args], call);
    return name.text.endsWith('.sh')
      ? runScript([name, ...args], 'shell', call)
      : javascript({ ...call, args: [name, ...args] });
  });
}

function bun(call: Call): Value {
  const [verb, ...rest] = call.args;
  if (verb?.text === 'test') runArgv([literal('node:test'), ...rest], call);
  return isAmong(verb?.text, '-e -p --eval --print -') ? javascript(call) : nodeManager(call);
}

function runAll(call: Call): Value {
  const { operands } = new Options(call.args, { valued: '-n -c --names --prefix-colors' });
  for (const operand of operands) {
    const name = call.name === 'concurrently' ? /^(?:npm|pnpm|yarn|bun):(\S+)/.exec(operand.text)?.[1] : operand.text;
    if (name) start({ type: 'package-scripts', names: name.split(' ', 1) }, { ...call, args: [] });
    else runCode(operand, 'shell', call, call.scope.child([], EMPTY));
  }
  return UNKNOWN;
}

function uv(call: Call): Value {
  const valued = `--directory --project --with -p --python --env-file --extra --group --package --with-requirements ${REGISTRY_OPTIONS.pypi}`;
  const outer = new Options(call.args, { valued, stopAtOperand: true });
  const [verb, ...rest] = outer.operands;
  if (verb?.text === 'tool' && rest[0]?.text === 'run') return runPackage('pypi', { ...call, args: rest.slice(1) });
  if (verb?.text !== 'run') return pip(call);
  const options = new Options(rest, { valued, stopAtOperand: true });
  const [first] = options.operands;
  reportRegistry(chosenRegistry('pypi', options, call), call);
  return inFolder(options.value('--directory') ?? outer.value('--directory'), call, () => {
    const hasOwnDependencies = call.trace.reach.read(call.scope.resolve(first?.text ?? ''))?.includes('# /// script');
    startManager('pypi', !hasOwnDependencies && !options.has('--no-project --no-sync'), call);
    loadEnvFiles(options.values(ENV_FILES), call);
    startRequirements(options.values('--with-requirements'), call);
    if (options.has('-m --module')) return runArgv([literal('python'), literal('-m'), ...options.operands], call);
    const isScript = options.has('-s --script') || /\.pyw?$|^https?:|^-$/.test(first?.text ?? '');
    return isScript ? runScript(options.operands, 'python', call) : runPythonProgram(options.operands, call);
  });
}

function startRequirements(files: readonly Value[], call: Call): void {
  for (const { text } of files) call.trace.reach.start({ type: 'requirements', path: text }, call);
}

function poetry(call: Call): Value {
  if (call.args[0]?.text === 'add') for (const spec of call.args.slice(1)) install('pypi', spec, call);
  if (isAmong(call.args[0]?.text, 'install sync update')) startManager('pypi', true, call);
  return afterVerb('run')(call);
}

function pip(call: Call): Value {
  const files = '-r -c --requirement --constraint';
  const options = new Options(call.args, { valued: `${REGISTRY_OPTIONS.pypi} -f ${files} --find-links --proxy` });
  const { operands } = options;
  reportConfiguredRegistry(operands, call);
  if (!operands.some(({ text }) => isAmong(text, 'install add sync'))) return UNKNOWN;
  reportRegistry(chosenRegistry('pypi', options, call), call);
  for (const spec of operands) install('pypi', spec, call);
  startRequirements(options.values(files), call);
  const isProjectWide = call.name === 'uv' && operands[0]?.text !== 'pip' && operands[0]?.text !== 'tool';
  for (const folder of isProjectWide ? [literal('.')] : operands.filter(isFolder))
    inFolder(withText(folder, folder.text.replace(/\[.*/, '')), call, () => void startManager('pypi', true, call));
  return UNKNOWN;
}

function make(call: Call): Value {
  const type = call.name === 'just' ? 'just' : 'make';
  const options = new Options(call.args, {
    valued: '-C -f -d --directory --file --makefile --justfile --working-directory',
  });
  if (options.has('--version --list -l --dry-run')) return UNKNOWN;
  const names = options.operands.filter((operand) => !assignmentIn(operand) && !/^\d+$/.test(operand.text));
  const file = options.value('-f --file --makefile --justfile')?.text;
  const variables = options.operands.filter(assignmentIn).map(({ text }) => text);
  if (file === '-' || (file && contentOnDisk(file, call))) {
    const recipes = derived([readInputs([literal(file)], call)]);
    reportUntrustedCode(without(recipes, 'input'), call);
    followLostCode(recipes, call);
  }
  return inFolder(options.value('-C --directory'), call, () =>
    start({ type, names: names.map(({ text }) => patternOf(text, call)), file, variables }, call),
  );
}

function runTasks(runner: 'composer' | 'task', names: readonly string[], folder: Value | undefined, call: Call): Value {
  return inFolder(folder, call, () =>
    joined(names.map((name) => call.trace.reach.start({ type: 'task', runner, name }, call) ?? UNKNOWN)),
  );
}

function composer(call: Call): Value {
  reportConfiguredRegistry(call.args, call);
  const options = new Options(call.args, { valued: '-d --working-dir' });
  const [verb = '', script = ''] = options.operands.map(({ text }) => text);
  const events = options.has('--no-scripts') ? [] : [`pre-${verb}-cmd`, 'post-autoload-dump', `post-${verb}-cmd`];
  const names = isAmong(verb, 'install update') ? events : [isAmong(verb, 'run run-script') ? script : verb];
  const folder = options.value('-d --working-dir');
  if (isAmong(verb, 'install update')) inFolder(folder, call, () => void startManager('composer', true, call));
  return runTasks('composer', names, folder, call);
}

function task(call: Call): Value {
  const options = new Options(call.args, { valued: '-d --dir' });
  if (options.has('-l -a --list --list-all --dry --version')) return UNKNOWN;
  const names = options.operands.map(({ text }) => text);
  return runTasks('task', names.length > 0 ? names : ['default'], options.value('-d --dir'), call);
}

export const PACKAGE_PROGRAMS: Programs = {
  composer,
  task,
  'npx pnpx bunx': (call) => runPackage('npm', call),
  uvx: (call) => runPackage('pypi', call),
  pipx: (call) =>
    call.args[0]?.text === 'run' ? runPackage('pypi', { ...call, args: call.args.slice(1) }) : pip(call),
  'npm pnpm yarn': nodeManager,
  bun,
  'run-s run-p npm-run-all npm-run-all2 concurrently': runAll,
  uv,
  pip,
  'poetry pdm rye': poetry,
  'make gmake just': make,
  gem: (call) => {
    reportConfiguredRegistry(call.args, call);
    reportRegistry(new Options(call.args, { valued: '-s --source' }).value('-s --source')?.text, call);
    return UNKNOWN;
  },
  'dpkg rpm installer': (call) => {
    const files = call.args.filter(({ text }) => /\.(?:deb|rpm|pkg)$/.test(text));
    for (const { text } of files) reportDownloadedBuild(text, call);
    return UNKNOWN;
  },
};
