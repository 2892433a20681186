import type { FileKind } from '../../core/adapter.js';
import { type DataNode, entriesOf, select, selectEntries, textOf } from '../../core/data.js';
import type { EnvironmentSubject, Variable } from '../../core/subjects/commands.js';
import { parseFile } from '../../syntax/document.js';
import { folderOf } from '../../text/paths.js';
import { holds } from './shapes.js';
import { configReader, type Part, type Site } from './site.js';

type Scope = EnvironmentSubject['scope'];

/** The pairs of a map of variables or headers. */
export function variablesOf(nodes: DataNode | readonly DataNode[]): Variable[] {
  return entriesOf(nodes).flatMap(({ key, value }) => {
    const text = textOf(value);
    return text ? [{ name: key, value: text }] : [];
  });
}

export function variablesAt(node: DataNode, ...paths: readonly string[]): Variable[] {
  return variablesOf(paths.flatMap((path) => select(node, path)));
}

/** Single settings, each as a pair of its key and its value. */
export function pairsAt(node: DataNode, ...paths: readonly string[]): Variable[] {
  return variablesOf({ type: 'map', span: node.span, entries: paths.flatMap((path) => selectEntries(node, path)) });
}

export function emitVariables(variables: readonly Variable[], scope: Scope, site: Site): void {
  const { context, agents, root } = site;
  for (const variable of variables) {
    const { value: name, span } = variable.name;
    // `isFirstAt` would keep a set for each name. Loaders of a dotenv file may give one name different values.
    if (!context.once(`variable ${name} ${span.start} ${variable.value.value.length} ${span.file.path}`)) continue;
    context.emit({ kind: 'environment', ...variable, scope, agents, root });
  }
}

export function environmentAt(path: string, scope: Scope = 'agent'): Part {
  return (data, site) => emitVariables(variablesAt(data, path), scope, site);
}

/** A dotenv file that an agent loads into its own environment. */
export const readDotenv = configReader((data, site) => emitVariables(variablesOf(data), 'dotenv', site), 'dotenv');

/**
 * A project's plain `.env`, which is more often the application's. It counts as an agent's when it sets one of that
 * agent's own variables, or lies beside one of `markers`.
 */
export function projectDotenv(
  ownVariables: readonly string[],
  markers: readonly string[],
  read = readDotenv,
): FileKind {
  const recognises: FileKind['recognises'] = (file, repository, path) => {
    if (holds(folderOf(path), markers, repository)) return true;
    const names = entriesOf(parseFile(file, 'dotenv').root).map(({ key }) => key.value);
    return names.some((name) => ownVariables.some((prefix) => name.startsWith(prefix)));
  };
  const shape = [`sets ${ownVariables.join('*, ')}*`, ...markers.map((marker) => `lies beside ${marker}`)].join(
    ', or ',
  );
  return { patterns: ['.env'], role: 'settings', read, recognises, shape };
}
