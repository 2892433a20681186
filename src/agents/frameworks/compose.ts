import { posix } from 'node:path';
import { breachesOfService } from '../../analysis/containers/containers.js';
import { mountedPaths } from '../../analysis/containers/mounts.js';
import type { FileKind } from '../../core/adapter.js';
import { type DataEntry, type DataNode, get, select, selectEntries, textOf, textsOf } from '../../core/data.js';
import { LIMITS } from '../../core/limits.js';
import type { Repository } from '../../core/repository.js';
import type { Breach, Fact, ProfileSubject } from '../../core/subjects/profiles.js';
import { blindSpotOf, parseFile } from '../../syntax/document.js';
import { append } from '../../text/group.js';
import { KeywordSet } from '../../text/keywords.js';
import { lazy } from '../../text/lazy.js';
import { msg } from '../../text/message.js';
import { folderOf, joinPath, nameOf } from '../../text/paths.js';
import type { SourceFile } from '../../text/source-file.js';
import { perFolder } from '../shared/per-folder.js';
import { emitSetting, verdict } from '../shared/settings.js';
import { type Site, siteOf } from '../shared/site.js';
import { environmentOf, variablesOf } from './compose-variables.js';
import { emitProfile } from './facts.js';

const COMPOSE_FILES = ['{docker-,}compose{,.*,-*}.{yaml,yml}', '*.compose.{yaml,yml}'];
const COMPOSE_NAME = /^(?:(?:docker-)?compose(?:[.-].{0,200})?|.{0,200}\.compose)\.ya?ml$/i;
/** How far above a state folder its Compose file is looked for. */
const LEVELS_ABOVE_STATE = 3;
/** What may follow a program's name in that of the image or service that runs it, unlike a sidecar's. */
const ROLES = ['', '-agent', '-gateway', '-bot', '-cli'];

/** How to tell a Compose service that runs one framework. */
export interface Marks {
  /** Its program, which also names its image and, with a dot in front, its state folder. */
  readonly program: string;
  readonly images: readonly string[];
  /** Variables that only the agent itself reads. */
  readonly variables: readonly string[];
}

export interface Deployment extends Marks {
  readonly confinement: ProfileSubject['confinement'];
  /** Whether the agent has a shell, from a folder that may hold its state. Unknown if it does not. */
  shellIn?(folder: string, repository: Repository): Fact<boolean> | undefined;
  /** Judges a service's variables, given the folders that may hold its state. */
  readVariables?(variables: DataNode, states: readonly string[], site: Site): void;
}

/** The image without its registry host, tag or digest, with a leading slash. */
function imageOf(service: DataNode): string {
  const image = (textOf(get(service, 'image'))?.value ?? '').toLowerCase().split('@', 1)[0] ?? '';
  const tag = image.indexOf(':', image.lastIndexOf('/'));
  return `/${tag === -1 ? image : image.slice(0, tag)}`;
}

/** `sure` rests on what only the framework uses. `named` rests on its name, which other software shares. */
function evidenceOf(
  { key, value: service }: DataEntry,
  { program, images, variables }: Marks,
): 'sure' | 'named' | undefined {
  const image = imageOf(service);
  const hasOwnVariable = environmentOf(service).entries.some(({ key }) => variables.includes(key.value));
  if (hasOwnVariable || images.some((name) => image.endsWith(`/${name}`))) return 'sure';
  const words = ['entrypoint', 'command'].flatMap((path) =>
    textsOf(select(service, path)).flatMap(({ value }) => value.split(' ', 3)),
  );
  const isBuiltHere = image === '/';
  const keepsState = textsOf(select(service, 'volumes')).some(({ value }) => value.includes(`/.${program}`));
  const names = ROLES.map((role) => program + role);
  const isNamed =
    [key.value, nameOf(image), ...words].some((name) => names.includes(name)) || (isBuiltHere && keepsState);
  return isNamed ? 'named' : undefined;
}

interface Container {
  readonly service: DataEntry;
  readonly shell: Fact<boolean>;
}

/** Whether the agent whose state is in one of `folders` has a shell. Unknown if none of them holds its state. */
function stateShell(
  folders: readonly string[],
  deployment: Deployment,
  repository: Repository,
): Fact<boolean> | undefined {
  const ownFolder = `.${deployment.program}`;
  const states = folders
    .flatMap((folder) => [folder, joinPath(folder, ownFolder)])
    .flatMap((path) => repository.find(path)?.path ?? []);
  const shell = states.map((state) => deployment.shellIn?.(state, repository)).find(Boolean);
  return shell ?? (states.some((path) => nameOf(path) === ownFolder) ? { value: true } : undefined);
}

function mountedFolders(service: DataNode, folder: string): string[] {
  return mountedPaths(select(service, 'volumes')).flatMap((path) =>
    path.startsWith('.') ? posix.join(folder, path, '.').replace(/^\.$/, '') : [],
  );
}

/** The folders that may hold a service's state: those that it mounts, and the Compose file's own. */
function statesOf(service: DataNode, folder: string, { program }: Marks): string[] {
  const mounted = mountedFolders(service, folder)
    .slice(0, LIMITS.composeStates)
    .map((path) => (nameOf(path) === 'config.yaml' ? folderOf(path) : path));
  return [...mounted, folder].flatMap((path) => [path, joinPath(path, `.${program}`)]);
}

function servicesIn(file: SourceFile): DataEntry[] {
  return selectEntries(parseFile(file, 'yaml').root, 'services.*');
}

function containersIn(file: SourceFile, deployment: Deployment, repository: Repository): Container[] {
  const folder = folderOf(file.path);
  const below = repository.list(folder).flatMap(({ kind, path }) => (kind === 'folder' ? [path] : []));
  const nearby = lazy(() => stateShell([folder, ...below, folderOf(folder)], deployment, repository));
  return servicesIn(file).flatMap((service) => {
    const evidence = evidenceOf(service, deployment);
    if (!evidence) return [];
    const shell = stateShell(mountedFolders(service.value, folder), deployment, repository) ?? nearby();
    return shell || evidence === 'sure' ? [{ service, shell: shell ?? { value: true } }] : [];
  });
}

/** Gives a function that finds the variables of the Compose services that run the agent of a state folder. */
export function serviceVariables(marks: Marks): (state: string, repository: Repository) => DataNode[] {
  const byState = perFolder((folder, repository) => {
    const found = new Map<string, DataNode[]>();
    const entry = repository.find(folder);
    const entries = entry?.kind === 'folder' ? repository.list(entry.path) : [];
    const files = entries.filter(({ path }) => COMPOSE_NAME.test(nameOf(path)));
    const services = files.flatMap(({ path }) => repository.peek(path) ?? []).flatMap(servicesIn);
    for (const { value: service } of services.filter((one) => evidenceOf(one, marks))) {
      const variables = variablesOf(service, repository);
      for (const state of new Set(statesOf(service, folder, marks))) {
        append(found, state, variables);
      }
    }
    return found;
  });
  return (state, repository) => {
    const folders = new Set([state]);
    for (const folder of folders) if (folders.size <= LEVELS_ABOVE_STATE) folders.add(folderOf(folder));
    return [...folders].flatMap((folder) => byState(folder, repository).get(state) ?? []);
  };
}

/** Inside a container these frameworks run commands directly, so that container is their only boundary. */
export function composeFiles(deployment: Deployment): FileKind {
  const keywords = new KeywordSet([deployment.program]);
  const { confinement } = deployment;
  // A framework that promises no sandbox is, on the host's network, merely where it would be without a container.
  const isTolerated = ({ kind }: Breach): boolean => kind === 'host-network' && confinement === 'never-promised';
  return {
    patterns: COMPOSE_FILES,
    role: 'settings',
    shape: 'a service that runs it',
    recognises: (file, repository) =>
      keywords.occursIn(file.searchable) && containersIn(file, deployment, repository).length > 0,
    read(source, context) {
      const site = siteOf(source, context);
      if (blindSpotOf(source.file)) context.parse(source.file, 'yaml');
      for (const { service, shell } of containersIn(source.file, deployment, context.repository)) {
        const { value: name, span } = service.key;
        const folder = folderOf(source.file.path);
        context.budget.allows('composeStates', mountedFolders(service.value, folder).length, span);
        deployment.readVariables?.(
          variablesOf(service.value, context.repository),
          statesOf(service.value, folder, deployment),
          site,
        );
        const found = breachesOfService(service.value, context.vendors);
        for (const breach of found.filter(isTolerated)) {
          emitSetting(msg`the container "${name}"`, breach.span, verdict('weakens-sandbox', breach.message), site);
        }
        const breaches = found.filter((breach) => !isTolerated(breach));
        if (breaches.length === 0) continue;
        const definition = { span, message: msg`this service runs the agent` };
        const backend = { value: 'sandbox', source: definition } as const;
        const defaults = { approval: { value: 'on' }, ingress: { value: 'none' } } as const;
        emitProfile({ name, definition, shell, backend, breaches, confinement, ...defaults }, site);
      }
    },
  };
}
