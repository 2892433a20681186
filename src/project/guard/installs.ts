import { homedir } from 'node:os';
import { join } from 'node:path';
import { type Offer, offersOf } from '../../agents/user/claude-plugins.js';
import type { ShellCall } from '../../agents/user/guard-hooks.js';
import { INSTALLERS, type Installer, REF_OPTIONS, VALUED_OPTIONS } from '../../agents/user/installers.js';
import { movedFolder } from '../../agents/user/places.js';
import { isAmong, Options } from '../../analysis/shell/options.js';
import { isKnown, type Value } from '../../analysis/shell/value.js';
import { placedBy } from './placements.js';
import { type Run, textsOf, walk } from './runs.js';
import { serverIn, serverInJson } from './servers.js';
import {
  COMPUTED,
  clonedSource,
  localSource,
  looksLikeAddress,
  looksLikePath,
  packageSource,
  pathFrom,
  remoteSource,
  type Source,
} from './source.js';

/** Git takes any start of an option's name that is clear. */
const BRANCH = '-b --br --bra --bran --branc --branch --revision';
const CLONE_OPTIONS = `${BRANCH} -o --origin -c --config -u --upload-pack -j --jobs --depth --filter --template --name --reference --reference-if-able --separate-git-dir --shallow-since --shallow-exclude --server-option --bundle-uri --ref-format`;
const SERVER_PACKAGE = /[-_/]mcp(?:[-_]|$)|^mcp[-_]|^@modelcontextprotocol\/server-/;
const OTHER_REGISTRY = /--(?:registry|(?:extra-|default-)?index(?:-url)?)\b|(?:_registry|_index(?:_url)?)=/i;

/** The arguments after a subcommand, if the run has it. Options may stand before it. */
function argsAfter(words: string, { program, args }: Run): readonly Value[] | undefined {
  const [programs = [], ...verbs] = words.split(' ').map((word) => word.split('|'));
  if (!programs.includes(program)) return undefined;
  const at = args.findIndex((_, i) => verbs.every((verb, k) => verb.includes(args[i + k]?.text ?? '')));
  return at === -1 ? undefined : args.slice(at + verbs.length);
}

function clonesIn(run: Run): Source[] {
  if (run.program === 'git') {
    const leading = new Options(run.args, { valued: '-C -c --git-dir --work-tree --namespace', stopAtOperand: true });
    const [verb, ...rest] = leading.operands;
    const options = new Options(rest, { valued: CLONE_OPTIONS });
    const [first, second] = textsOf(options.operands);
    const address = verb?.text === 'clone' ? first : verb?.text === 'submodule' && first === 'add' && second;
    if (!address) return [];
    if (run.args.some(({ text }) => /\.insteadof=/i.test(text))) return [COMPUTED];
    const folder = textsOf(leading.values('-C')).reduce((from, to) => pathFrom(from, to) ?? join(from, to), run.folder);
    return [clonedSource(address, folder, options.value(BRANCH)?.text)];
  }
  const forks = run.args.some(({ text }) => text === '--clone') ? '|fork' : '';
  const args = argsAfter(`gh|glab repo clone${forks}`, run) ?? argsAfter('degit', run) ?? [];
  const options = new Options(
    args.filter(({ text }) => text !== '--'),
    { valued: CLONE_OPTIONS },
  );
  const [name] = textsOf(options.operands);
  const address = run.program === 'glab' && name && !looksLikeAddress(name) ? `https://gitlab.com/${name}` : name;
  return address ? [remoteSource(address, { ref: options.value(BRANCH)?.text })] : [];
}

function npmSource(spec: string): Source {
  const [name = '', version] = spec.replace(/^npm:/, '').split(/(?<=.)@(.*)/);
  return packageSource({ registry: 'npm', name, version });
}

function sourcesOfOffer({ remote, ...settings }: Offer): Source[] {
  if (!remote) return [settings];
  const { repo, url, sha, ref, package: name, version, registry } = remote;
  const isNpm = name !== undefined && remote.source === 'npm' && registry === undefined;
  const source = isNpm
    ? packageSource({ registry: 'npm', name, version })
    : remoteSource(repo ?? url ?? '', { ref: sha ?? ref });
  return [settings, source];
}

function claudePlugin(name: string): Source[] {
  const unknown = {
    unknown: 'no marketplace that has been added is seen to offer that plugin; add it in a command of its own',
  };
  try {
    const offers = offersOf(name, movedFolder('.claude', process.env) ?? join(homedir(), '.claude'));
    return offers.length > 0 ? offers.flatMap(sourcesOfOffer) : [unknown];
  } catch {
    return [unknown];
  }
}

function installedBy({ takes }: Installer, args: readonly Value[], folder: string): Source[] {
  if (isAmong(args[0]?.text, '-h --help')) return [];
  if (takes === 'server') return serverIn(args, pathFrom(folder, '.'));
  if (takes === 'server-json') return serverInJson(args, pathFrom(folder, '.'));
  const options = new Options(args, { valued: VALUED_OPTIONS });
  // Later operands are mostly the names of skills or agents.
  const [first = '', ...others] = textsOf(options.operands);
  const ref = options.value(REF_OPTIONS)?.text;
  return [first, ...others.filter((word) => takes === 'claude-plugin' || /[/:]/.test(word))].flatMap((word) => {
    if (!isKnown(word)) return COMPUTED;
    if (takes === 'claude-plugin') return claudePlugin(word);
    if (looksLikePath(word) || (takes === 'path' && !looksLikeAddress(word))) return localSource(word, folder);
    if (word.startsWith('npm:') || (takes === 'npm' && !looksLikeAddress(word))) return npmSource(word);
    const isInStore = takes === 'store' && !looksLikeAddress(word);
    return remoteSource(isInStore ? '' : word, { ref, namesSkill: takes === 'github-skill' });
  });
}

/** Packages are installed all day, so only those that are named as MCP servers count. */
function serversInstalledBy(run: Run): Source[] {
  const isNpm = isAmong(run.program, 'npm pnpm yarn bun');
  const args = argsAfter('npm|pnpm|yarn|bun|pip|pipx|uv install|i|add', run) ?? [];
  return textsOf(new Options(args).operands).flatMap((spec) => {
    const [name = '', version] = spec.split(isNpm ? /(?<=.)@(.*)/ : /(?:==|@|(?=[<>~!]))(.*)/);
    if (looksLikePath(spec) || !SERVER_PACKAGE.test(name.replace(/\[.*/, ''))) return [];
    return packageSource({
      registry: isNpm ? 'npm' : 'pypi',
      ...(looksLikeAddress(spec) ? { name: spec } : { name, version }),
    });
  });
}

function sourcesOf(run: Run): Source[] {
  for (const installer of INSTALLERS) {
    const args = argsAfter(installer.words, run);
    if (args) return installedBy(installer, args, run.folder);
  }
  return [...clonesIn(run), ...placedBy(run), ...serversInstalledBy(run)];
}

/** All that a command clones or installs, each once. Nothing is fetched to tell. */
export function sourcesIn(call: ShellCall): Source[] {
  const { runs, packages, isCut } = walk(call);
  if (isCut) return [{ unknown: 'it is too long or too deeply nested to be read; run it in smaller steps' }];
  const started = packages.filter(({ name }) => SERVER_PACKAGE.test(name)).map(packageSource);
  const sources = [...runs.flatMap(sourcesOf), ...started];
  const hasPackage = sources.some((source) => 'target' in source && /^(?:npm|pypi):/.test(source.target));
  if (hasPackage && OTHER_REGISTRY.test(call.command)) return [{ unknown: 'it names a registry of its own' }];
  return [...new Map(sources.map((source) => [JSON.stringify(source), source])).values()];
}
