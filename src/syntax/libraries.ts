import { readFileSync } from 'node:fs';
import { lazy, onDemand } from '../text/lazy.js';

// Rules are synchronous, so parsers load with `require`; the bundler keeps each unevaluated until its first use.
export const babel = lazy(() => require('@babel/parser') as typeof import('@babel/parser'));
export const ignore = lazy(() => require('ignore') as typeof import('ignore'));
export const jsonc = lazy(() => require('jsonc-parser') as typeof import('jsonc-parser'));
export const momoa = lazy(() => require('@humanwhocodes/momoa') as typeof import('@humanwhocodes/momoa'));
export const tldts = lazy(() => require('tldts') as typeof import('tldts'));
export const toml = lazy(() => require('toml-eslint-parser') as typeof import('toml-eslint-parser'));
export const unbash = lazy(() => require('unbash') as typeof import('unbash'));
// The package's entry point reads a data file from beside itself, which a bundle does not have.
export const unicodeNames = lazy(() => require('unicode-properties/data.js') as { default: { scripts: string[] } });
export const yaml = lazy(() => require('yaml') as typeof import('yaml'));

/** With the name of each kind of node, and whether that is a rule of the grammar or only a token. */
export const pythonParser = onDemand(async () => {
  const { Language, Parser } = require('web-tree-sitter') as typeof import('web-tree-sitter');
  await Parser.init({ wasmBinary: readFileSync(require.resolve('web-tree-sitter/web-tree-sitter.wasm')) });
  const python = await Language.load(readFileSync(require.resolve('tree-sitter-python/tree-sitter-python.wasm')));
  const isNamed = python.types.map((_, id) => python.nodeTypeIsNamed(id));
  return { parser: new Parser().setLanguage(python), kinds: python.types, isNamed };
});
