import { isBuiltin } from 'node:module';
import { type CodeLanguage, codeLanguageOf } from '../../syntax/code/language.js';
import { extensionOf, folderOf, joinPath } from '../../text/paths.js';
import type { Call } from '../shell/call.js';
import { reportDownloadedCode } from '../shell/code.js';
import { isAmong } from '../shell/options.js';
import { absolutePath, treePath } from '../shell/paths.js';
import type { Chain } from './chain.js';
import type { CodeStrings } from './code-strings.js';
import { locateScripts } from './locate.js';
import { followPackage, packageAt } from './node-modules.js';
import { aliasedPaths, followOtherImports, runShadows, searchEnvironment } from './other-imports.js';

// What decides the work of JavaScript or Python, besides the modules that its analysis follows.

/** Bundlers take these, and Node.js would not. */
const ASSETS = 'css scss less svg png jpg html vue svelte md wasm graphql';

function followSpecifier(specifier: string, folder: string, call: Call, chain: Chain): void {
  const run = (path: string): void => {
    const files = locateScripts(absolutePath(path), 'javascript', call, chain).filter((one) => !chain.hasReached(one));
    for (const file of files) {
      if (isAmong(extensionOf(file), `json ${ASSETS}`)) chain.dependOn(file);
      else chain.runFiles([file], { ...call, args: [] }, 'javascript');
    }
  };
  if (specifier.startsWith('.')) {
    const path = joinPath(folder, specifier);
    const entry = chain.context.repository.find(path);
    // The analysis has followed what is plainly a module.
    const isPlain = entry?.kind === 'folder' ? !chain.peek(absolutePath(`${path}/package.json`)) : codeLanguageOf(path);
    if (!entry) chain.dependOn(`${path}.json`);
    else if (!isPlain) run(path);
    if (!entry && chain.context.repository.entryAt(`${path}.node`)) run(`${path}.node`);
    return;
  }
  if (specifier.startsWith('/')) reportDownloadedCode(specifier, call);
  const isAliased = !isBuiltin(specifier) && !call.trace.isOnRequest;
  for (const path of isAliased ? aliasedPaths(specifier, folder, chain) : []) run(path);
  const name = /^(?:@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? '';
  const found = isBuiltin(specifier) ? undefined : packageAt(name, folder, chain);
  if (found && !followPackage(found, call, chain)) run(found + specifier.slice(name.length));
}

function dependOnData(names: readonly string[], folder: string, call: Call, chain: Chain): void {
  const folders = new Set([folder, treePath(call.scope.folder) ?? folder]);
  for (const at of folders) for (const name of names) chain.dependOn(joinPath(at, name));
}

/** `modules` are the code that is run, and then what it imports. */
export function followCodeInputs(
  language: CodeLanguage,
  modules: readonly CodeStrings[],
  call: Call,
  chain: Chain,
): void {
  const { scope, trace } = call;
  const main = modules[0]?.code;
  const isFile = main?.text === main?.spanOf(0, 0).file.text;
  const home = treePath(isFile && scope.script ? folderOf(scope.script) : scope.folder);
  if (home === undefined) return;
  if (language === 'python' && main?.text.includes('import')) runShadows(home, call, chain);
  if (language === 'python') searchEnvironment(call, chain);
  followOtherImports(language === 'python', modules, home, call, chain);
  const startsAny = modules.some((module) => module.get('startsPrograms'));
  for (const module of modules) {
    const { code } = module;
    const folder = code === main ? home : folderOf(code.spanOf(0, 0).file.path);
    trace.spend(code.text.length >> 9);
    if (language === 'javascript')
      for (const specifier of module.get('specifiers')) followSpecifier(specifier, folder, call, chain);
    if (startsAny) dependOnData(module.get('paths').data, folder, call, chain);
  }
}
