import { AgentLintError } from '../../core/errors.js';
import type { ScannedPackage } from '../../core/result.js';

export interface PackageSpec extends Pick<ScannedPackage, 'registry' | 'name'> {
  /** By default, the one that an install would take. */
  readonly version?: string;
}

const FORMS = {
  npm: {
    pattern: /^((?:@\w[\w.-]{0,100}\/)?[a-z\d][\w.-]{0,200})(?:@([\^~]?[a-z\d][\w.+-]{0,100}))?$/i,
    usage: 'npm:NAME or npm:NAME@VERSION',
  },
  pypi: {
    pattern: /^([a-z\d](?:[\w.-]{0,200}[a-z\d])?)(?:\[[\w.,-]{0,200}\])?(?:@latest|(?:==|@)(\d[\w.!+-]{0,100}))?$/i,
    usage: 'pypi:NAME or pypi:NAME==VERSION',
  },
};

/** A client takes a name or version with such an ending for a file. npm takes any character for the dot in `tar.gz`. */
const FILE_ENDING = /\.(?:tgz|tar|tar.gz|tar\.\w{2,4}|tbz|txz|tlz|whl|zip)$/i;

export function isPackage(target: string): boolean {
  return /^(?:npm|pypi):/.test(target);
}

/** Only what a client looks up in its registry. A URL, git spec, path, alias or option would have it clone or build. */
export function parsePackage(target: string): PackageSpec {
  const registry = target.startsWith('npm:') ? 'npm' : 'pypi';
  const { pattern, usage } = FORMS[registry];
  const [, name, version] = pattern.exec(target.slice(registry.length + 1)) ?? [];
  if (!name || FILE_ENDING.test(name) || FILE_ENDING.test(version ?? '')) {
    throw new AgentLintError(`it is not a name and version in the registry; write ${usage}`);
  }
  return { registry, name, version };
}

/** `version` may be a range, with its operator. */
export function packageTarget({ registry, name, version }: PackageSpec): string {
  const operator = registry === 'npm' || version === 'latest' ? '@' : /^[<>~!]/.test(version ?? '') ? '' : '==';
  return `${registry}:${name}${version ? operator + version : ''}`;
}
