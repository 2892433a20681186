import type { StartedPackage } from '../../core/subjects/effects.js';
import { lazy } from '../../text/lazy.js';
import dependencies from './dependencies.yml';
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

const popular = lazy(() => {
  const lists = dependencies as Readonly<Record<'npm' | 'pypi' | 'distinct', string>>;
  const namesIn = (list: string): Set<string> => new Set(list.trim().split(/\s+/));
  return { npm: namesIn(lists.npm), pypi: namesIn(lists.pypi), distinct: namesIn(lists.distinct) };
});

/** Below this length, real packages lie a letter apart: `scapy` and `scipy`, `preact` and `react`. */
const SHORTEST_NAME_WITH_TYPOS = 8;
const SHORTEST_NAME_WITH_SLIPS = 5;

/** A letter before or after a name, or a digit in it, mostly marks a fork or a port: `grequests`, `urllib4`. */
function isSlipFor(name: string, real: string): boolean {
  if (real.length < SHORTEST_NAME_WITH_SLIPS || Math.abs(name.length - real.length) > 1 || name[0] !== real[0])
    return false;
  if (name.replace(/[._-]/g, '') === real.replace(/[._-]/g, '')) return false;
  if (skeleton(name) === skeleton(real)) return true;
  if (!isOneEditApart(name, real) || name.replace(/\d/g, '') === real.replace(/\d/g, '')) return false;
  const isSwapped = [...name].sort().join('') === [...real].sort().join('');
  const isDoubled = name.replace(/(.)\1/g, '$1') === real.replace(/(.)\1/g, '$1');
  const isInside = name.at(-1) === real.at(-1) && isTypoOf(name, real);
  return isSwapped || isDoubled || (isInside && real.length >= SHORTEST_NAME_WITH_TYPOS);
}

/** The widely used library that a dependency's name is a slip of the fingers for. */
export function imitatedDependency(registry: 'npm' | 'pypi', written: string): string | undefined {
  const name = registry === 'pypi' ? written.toLowerCase().replace(/[_.]/g, '-') : written.toLowerCase();
  const { [registry]: reals, distinct } = popular();
  if (reals.has(name) || distinct.has(name)) return undefined;
  for (const real of reals) if (isSlipFor(name, real)) return real;
  return undefined;
}
