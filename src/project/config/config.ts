import type { FailOn, Level, PolicyName } from '../../core/result.js';
import type { Rule, RuleMeta } from '../../core/rule.js';
import type { RawFinding } from '../../scan/findings.js';
import type { PathMatcher } from './path-matcher.js';
import { levelFor, type RuleLevels } from './rule-names.js';

export interface Config {
  readonly policy?: PolicyName;
  readonly failOn?: FailOn;
  readonly levels: RuleLevels;
  readonly overrides: readonly { readonly matches: PathMatcher; readonly levels: RuleLevels }[];
  readonly excludes: PathMatcher;
  readonly allow: Readonly<Record<'hosts' | 'commands' | 'servers', readonly string[]>>;
  readonly customRules: readonly Rule[];
  /** SSH public keys, each as one line of a `.pub` file. */
  readonly signers: readonly string[];
}

export const DEFAULT_CONFIG: Config = {
  levels: new Map(),
  overrides: [],
  excludes: () => false,
  allow: { hosts: [], commands: [], servers: [] },
  customRules: [],
  signers: [],
};

/** What the config says of a rule: at `path`, where the last override that names it wins, or else everywhere. */
export function configuredLevel(config: Config, rule: RuleMeta, path?: string): Level | 'off' | undefined {
  const override = config.overrides.findLast(
    ({ matches, levels }) => path !== undefined && levelFor(levels, rule.id) && matches(path),
  );
  return levelFor(override?.levels ?? config.levels, rule.id);
}

function allowsHost(allowed: readonly string[], host: string): boolean {
  return allowed.some((name) => (name.startsWith('*.') ? host.endsWith(name.slice(1)) : host === name));
}

/**
 * An allowance covers what its author could see. A server's name says nothing of what it runs, nor a command of
 * what its scripts will hold, so errors there still stand.
 */
export function isAllowed({ allow }: Config, { about, rule, location, steps }: RawFinding): boolean {
  const { hosts = [], command, server } = about ?? {};
  if (hosts.length > 0 && hosts.every((host) => allowsHost(allow.hosts, host.toLowerCase()))) return true;
  const isError = rule.level === 'error';
  if (server !== undefined && allow.servers.includes(server) && !isError) return true;
  const liesInScript = steps.some((step) => step.location.path !== location.path);
  return command !== undefined && allow.commands.includes(command.trim()) && !(isError && liesInScript);
}
