import { isAuxiliary } from '../../analysis/code/auxiliary.js';
import { candidatePaths } from '../../analysis/code/flow/import-paths.js';
import { defineFollower, type Follower } from '../../core/context.js';
import type { Repository } from '../../core/repository.js';
import { codeLanguageOf } from '../../syntax/code/language.js';
import { outlineOf } from '../../syntax/code/outline.js';
import { folderOf, joinPath } from '../../text/paths.js';
import type { SourceFile } from '../../text/source-file.js';

/** The server's half of the MCP libraries. */
const SERVER_LIBRARY =
  /^(?:@modelcontextprotocol\/(?:sdk\/)?server|mcp\.server|fastmcp|fastapi_mcp|mcp-framework|mcp-handler|xmcp)\b/;
const JAVASCRIPT_IMPORT = /\b(?:from|import|require)[\s(]{0,8}['"]([\w@/.-]{1,100})/g;
const PYTHON_IMPORT = /^[ \t]{0,80}(?:from {1,8}([\w.]{1,100}) {1,8})?import {1,8}(\([^)]{0,4000}|[\w., *]{1,1000})/gm;
const MANIFESTS = ['package.json', 'pyproject.toml', 'setup.py'];

/** `from a import b` may name the module `a.b`. */
function pythonModules(parent: string | undefined, names: string): string[] {
  const members = names.split(',').flatMap((name) => /[\w.]+/.exec(name) ?? []);
  if (parent === undefined) return members;
  return [parent, ...members.map((member) => (parent.endsWith('.') ? parent + member : `${parent}.${member}`))];
}

function importsOf({ path, text }: SourceFile): string[] {
  const language = codeLanguageOf(path);
  if (!language) return [];
  const outline = outlineOf(language, text);
  return language === 'python'
    ? [...outline.matchAll(PYTHON_IMPORT)].flatMap(([, parent, names = '']) => pythonModules(parent, names))
    : Array.from(outline.matchAll(JAVASCRIPT_IMPORT), ([, specifier = '']) => specifier);
}

function importedFiles(file: SourceFile, repository: Repository): string[] {
  const language = codeLanguageOf(file.path);
  if (!language) return [];
  return importsOf(file).flatMap((specifier) => {
    const entries = candidatePaths(specifier, { language, path: file.path }).map((path) => repository.find(path));
    return entries.find((entry) => entry?.kind === 'file')?.path ?? [];
  });
}

/** The folder of the package that holds a source file. */
export function packageOf(path: string, repository: Repository): string {
  let folder = folderOf(path);
  while (folder !== '' && !MANIFESTS.some((name) => repository.find(joinPath(folder, name)))) folder = folderOf(folder);
  return folder;
}

/** Code that the inventory leaves out unless a command starts it: whatever describes a tool or makes up an MCP server. */
export class ServerSources {
  readonly #describing = new Set<string>();
  readonly #serving = new Set<string>();

  readonly followers: readonly Follower[] = [
    defineFollower({
      on: 'instructions',
      follow: ({ origin, text }) => {
        if (origin === 'tool-description') this.#describing.add(text.spanOf(0, 0).file.path);
      },
    }),
    defineFollower({
      on: 'text-file',
      follow: ({ file }, { repository }) => {
        if (!codeLanguageOf(file.path) || !/mcp|modelcontextprotocol/.test(file.text)) return;
        const isServer = importsOf(file).some((specifier) => SERVER_LIBRARY.test(specifier));
        if (isServer && !isAuxiliary(file.path, repository)) this.#serving.add(file.path);
      },
    }),
  ];

  /** What a server imports comes with it. */
  paths(repository: Repository): string[] {
    const reached = new Set(this.#serving);
    for (const path of reached) {
      const file = repository.peek(path);
      for (const imported of file ? importedFiles(file, repository) : []) reached.add(imported);
    }
    return [...new Set([...this.#serving, ...this.#describing, ...reached])];
  }
}
