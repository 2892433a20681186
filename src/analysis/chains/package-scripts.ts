import { select, selectEntries, textOf, textsOf } from '../../core/data.js';
import { parseFile } from '../../syntax/document.js';
import { globMatcher } from '../../text/glob.js';
import { msg } from '../../text/message.js';
import { folderOf, joinPath, nameOf } from '../../text/paths.js';
import type { SourceFile } from '../../text/source-file.js';
import { valueText } from '../../text/span.js';
import { INSTALL_SCRIPTS } from '../packages/install-scripts.js';
import type { Call, Start } from '../shell/call.js';
import { runLine } from '../shell/interpreter.js';
import { absolutePath } from '../shell/paths.js';
import { EMPTY, inexact, joined, literal, type Value } from '../shell/value.js';
import type { Chain } from './chain.js';
import { findUpwards } from './folders.js';

/** The packages of a workspace, and the dependencies that lie in the tree. */
export function workspaceManifests(manifest: SourceFile, call: Call, { context: { repository } }: Chain): SourceFile[] {
  const folder = folderOf(manifest.path);
  const pnpm = repository.peek(joinPath(folder, 'pnpm-workspace.yaml'));
  const { root } = parseFile(manifest, 'json');
  const lists = [
    ...select(root, 'workspaces'),
    ...select(root, 'workspaces.packages'),
    ...select(pnpm && parseFile(pnpm, 'yaml').root, 'packages'),
  ];
  const local = textsOf(
    ['dependencies.*', 'devDependencies.*', 'optionalDependencies.*'].flatMap((key) => select(root, key)),
  )
    .filter(({ value }) => /^(?:file:|link:|\.{1,2}\/)/.test(value))
    .map(({ value }) => value.replace(/^\w+:/, ''));
  return [...textsOf(lists).map(({ value }) => value), ...local].flatMap((written) => {
    const value = written.replace(/\/$/, '');
    const parent = repository.find(joinPath(folder, folderOf(value)));
    const entries = parent?.kind === 'folder' ? repository.list(parent.path) : [];
    const matches = globMatcher(nameOf(value));
    call.trace.spend(entries.length);
    return entries.flatMap(({ path }) => (matches(nameOf(path)) && repository.peek(`${path}/package.json`)) || []);
  });
}

function runScriptsOf(manifest: SourceFile, patterns: readonly string[], call: Call, chain: Chain): Value[] {
  const { root, problem } = parseFile(manifest, 'json');
  if (problem) call.trace.reportProblem(() => problem.span, msg`${problem.reason}`);
  const scripts = selectEntries(root, 'scripts.*');
  call.trace.spend(scripts.length * patterns.length);
  const wanted = patterns.flatMap((pattern) => [`pre${pattern}`, pattern, `post${pattern}`]);
  const entries = wanted.map(globMatcher).flatMap((matches) => scripts.filter(({ key }) => matches(key.value)));
  return entries.map(({ key, value }) => {
    const line = textOf(value);
    if (!line) return EMPTY;
    chain.open(manifest.path);
    const scope = call.scope.child(call.args.map(inexact), call.stdin);
    scope.folder = absolutePath(folderOf(manifest.path));
    // A PATH that grew with each script would make every call of a script look new.
    const { status } = chain.context.repository.resolve(joinPath(folderOf(manifest.path), 'node_modules/.bin'));
    const binaries = status === 'missing' ? [] : [literal(`${scope.folder}/node_modules/.bin`)];
    scope.export('PATH', joined([...binaries, ...scope.read('PATH', call.at)], ':'));
    // The package manager appends its further arguments to the script that was named.
    const passesArguments =
      call.args.length > 0 && patterns.includes(key.value) && !/[;&)}]\s*$/.test(line.value.slice(-20));
    const { spanOf } = valueText(line);
    const source = { text: passesArguments ? `${line.value} "$@"` : line.value, spanOf };
    return chain.runPart(manifest, key.value, line.value, call, () =>
      runLine({ source, isVerbatim: true, holeTaints: [], scope, trace: call.trace }),
    );
  });
}

/** Runs scripts of package.json with their `pre` and `post` scripts. There is no output if none exists. */
export function runPackageScripts(
  { names, everywhere }: Extract<Start, { type: 'package-scripts' }>,
  call: Call,
  chain: Chain,
): Value | undefined {
  const manifest = findUpwards(['package.json'], call, chain);
  // Every package's install scripts are commands of their own.
  if (!manifest || (names === INSTALL_SCRIPTS && chain.command.origin === 'instruction')) return undefined;
  const inWorkspaces = everywhere || names.includes('install');
  const manifests = inWorkspaces ? [manifest, ...workspaceManifests(manifest, call, chain)] : [manifest];
  const outputs = manifests.flatMap((file) => runScriptsOf(file, names, call, chain));
  return outputs.length > 0 ? joined(outputs) : undefined;
}
