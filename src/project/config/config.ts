import { UNKNOWN_HOST } from '../../analysis/hosts/hosts.js';
import type { FailOn, Level, PolicyName } from '../../core/result.js';
import type { About, Rule, RuleMeta } from '../../core/rule.js';
import type { RawFinding } from '../../scan/findings.js';
import type { ConfigFile } from './load.js';
import type { PathMatcher } from './path-matcher.js';
import { levelFor, type RuleLevels } from './rule-names.js';
import { type AllowedServer, allowsServer } from './servers.js';

export interface Config {
  /** Each after those that it extends. */
  readonly files: readonly ConfigFile[];
  readonly policy?: PolicyName;
  readonly failOn?: FailOn;
  readonly levels: RuleLevels;
  readonly overrides: readonly { readonly matches: PathMatcher; readonly levels: RuleLevels }[];
  readonly excludes: PathMatcher;
  readonly allow: {
    readonly hosts: readonly string[];
    readonly commands: readonly string[];
    readonly servers: readonly AllowedServer[];
  };
  readonly customRules: readonly Rule[];
  /** SSH public keys, each as one line of a `.pub` file. */
  readonly signers: readonly string[];
}

export const DEFAULT_CONFIG: Config = {
  files: [],
  levels: new Map(),
  overrides: [],
  excludes: () => false,
  allow: { hosts: [], commands: [], servers: [] },
  customRules: [],
  signers: [],
};

/** What the config says of a rule in a file. The last override that names the rule and covers all of `paths` wins. */
export function configuredLevel(config: Config, rule: RuleMeta, paths: readonly string[]): Level | 'off' | undefined {
  const override = config.overrides.findLast(
    ({ matches, levels }) => levelFor(levels, rule.id) && paths.every((path) => matches(path)),
  );
  return levelFor(override?.levels ?? config.levels, rule.id);
}

function allowsHost(allowed: readonly string[], host: string): boolean {
  return allowed.some((name) => (name.startsWith('*.') ? host.endsWith(name.slice(1)) : host === name));
}

/**
 * An allowance covers what its author could see. A server's name says nothing of what it runs, nor a command of
 * what its scripts or its environment will hold, so errors that come from there still stand.
 */
export function isAllowed({ allow }: Config, { evidence, rule, location, steps }: RawFinding): boolean {
  const isError = rule.level === 'error';
  const liesInScript = steps.some((step) => step.location.path !== location.path);
  const allows = (about: About): boolean => {
    const { hosts = [], command } = about;
    if (hosts.length > 0 && hosts.every((host) => allowsHost(allow.hosts, host.toLowerCase()))) return true;
    if (!isError && allow.servers.some((server) => allowsServer(server, about))) return true;
    if (command === undefined || !allow.commands.includes(command.trim())) return false;
    return (
      !isError ||
      (!liesInScript && hosts.every((host) => host === UNKNOWN_HOST || command.toLowerCase().includes(host)))
    );
  };
  return [...evidence.values()].every(allows);
}
