import { posix } from 'node:path';
import { LIMITS } from '../../../core/limits.js';
import { codeLanguageOf } from '../../../syntax/code/language.js';
import { extensionOf, folderOf, joinPath } from '../../../text/paths.js';
import { setOf } from '../words.js';
import type { Module } from './scope.js';

const ALIAS_PREFIX = /^(?:[@~#$]\/|#|(?=src\/))/;
const ENDINGS = ['.ts', '.js', '.tsx', '.mjs', '.cjs', '.jsx', '/index.ts', '/index.js'];
/** Modules whose calls the analysis knows. A file of the same name elsewhere in a package must not hide them. */
const MODELLED = setOf(`os sys re json subprocess shlex pathlib socket base64 typing asyncio urllib http requests httpx
  logging time shutil mcp fastmcp ssl`);

function ancestorsOf(path: string): string[] {
  const folders = [folderOf(path)];
  while (folders.at(-1)) folders.push(folderOf(folders.at(-1) as string));
  return folders;
}

function scriptFiles(stem: string): string[] {
  const path = posix.normalize(stem).replace(/\/$/, '');
  if (codeLanguageOf(path) !== 'javascript') return ENDINGS.map((ending) => path + ending);
  // TypeScript imports a file by the name that it will have once compiled.
  const extension = extensionOf(path);
  return [path, path.slice(0, -extension.length) + extension.replace('js', 'ts'), `${path.slice(0, -2)}tsx`];
}

function javaScriptCandidates(specifier: string, from: string): string[] {
  if (specifier.startsWith('.')) return scriptFiles(joinPath(folderOf(from), specifier));
  if (!ALIAS_PREFIX.test(specifier)) return [];
  // Path aliases nearly always stand for the package's folder or its `src`, which are both above the importer.
  const rest = specifier.replace(ALIAS_PREFIX, '');
  return ancestorsOf(from)
    .reverse()
    .flatMap((folder) => scriptFiles(joinPath(folder, rest)));
}

function pythonCandidates(specifier: string, from: string): string[] {
  const dotted = specifier.replace(/^\.+/, '');
  const dots = specifier.length - dotted.length;
  if (dots === 0 && MODELLED.has(dotted.split('.', 1)[0] as string)) return [];
  const ancestors = ancestorsOf(from);
  return (dots > 0 ? ancestors.slice(dots - 1, dots) : ancestors).flatMap((folder) => {
    const stem = joinPath(folder, dotted.replaceAll('.', '/'));
    // A script that is named after a package means that package.
    return [...(dotted ? [`${stem}.py`] : []), joinPath(stem, '__init__.py')].filter(
      (path) => dots > 0 || path !== from,
    );
  });
}

/** The paths in the tree at which an import may be found, likeliest first. None for a package. */
export function candidatePaths(specifier: string, { language, path }: Pick<Module, 'language' | 'path'>): string[] {
  return language === 'python' ? pythonCandidates(specifier, path) : javaScriptCandidates(specifier, path);
}

/** The packages that Python runs on its way to a module: `a` and `a.b` for `a.b.c`. */
export function packagesOf(specifier: string): string[] {
  return Array.from(specifier.slice(0, LIMITS.codeNameChars).matchAll(/\b\./g), ({ index }) =>
    specifier.slice(0, index),
  );
}
