import type { StartedPackage } from '../../core/subjects/effects.js';
import { lazy } from '../../text/lazy.js';
import table from './packages.yml';

const known = table as Readonly<Record<'scopes' | 'npm' | 'pypi' | 'distinct', readonly string[]>>;

/** In a shorter word, one changed letter usually makes another word: `git` and `gin`, `time` and `tile`. */
const SHORTEST_WORD_WITH_TYPOS = 5;

/** Without separators, and with the characters that pass for one another made the same. */
function skeleton(name: string): string {
  return name
    .replace(/[@/._-]/g, '')
    .replaceAll('rn', 'm')
    .replaceAll('0', 'o')
    .replace(/[1i]/g, 'l');
}

/** One letter added, dropped or changed, or two neighbours swapped. */
function isOneEditApart(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const [left, right] = [a.slice(at), b.slice(at)];
  const isSwap = left[0] === right[1] && left[1] === right[0] && left.slice(2) === right.slice(2);
  return isSwap || left.slice(1) === right || left === right.slice(1) || left.slice(1) === right.slice(1);
}

function isTypoOf(name: string, real: string): boolean {
  if (!isOneEditApart(name, real)) return false;
  const words = name.split(/[/-]/);
  const changed = real.split(/[/-]/).find((word, i) => word !== words[i]) ?? '';
  const isReordered = [...name].sort().join('') === [...real].sort().join('');
  const isDoubled = name.replace(/(.)\1/g, '$1') === real.replace(/(.)\1/g, '$1');
  return changed.length >= SHORTEST_WORD_WITH_TYPOS || isReordered || isDoubled;
}

const knownSkeletons = lazy(
  () => new Map([...known.npm, ...known.pypi, ...known.scopes].map((real) => [real, skeleton(real)])),
);

function imitatedAmong(reals: readonly string[], name: string): string | undefined {
  const own = skeleton(name);
  return reals.find((real) => knownSkeletons().get(real) === own || isTypoOf(name, real));
}

/** The well-known package or scope that a name is made to be mistaken for. */
export function imitatedPackage({ registry, name: written }: StartedPackage): string | undefined {
  if (registry === 'image') return undefined;
  // PyPI itself treats these separators as one.
  const name = registry === 'pypi' ? written.toLowerCase().replace(/[_.]/g, '-') : written.toLowerCase();
  const scope = name.startsWith('@') ? (name.split('/', 1)[0] ?? '') : '';
  const isOwned = known.scopes.includes(scope) || (scope && known.npm.some((real) => real.startsWith(`${scope}/`)));
  if (isOwned || known[registry].includes(name) || known.distinct.includes(name)) return undefined;
  return imitatedAmong(known[registry], name) ?? (scope ? imitatedAmong(known.scopes, scope) : undefined);
}
