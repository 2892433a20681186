import type { Behaviour } from '../../../core/subjects/effects.js';
import type { CodeLanguage } from '../../../syntax/code/language.js';
import { digestOf } from '../../../text/digest.js';
import { SourceFile } from '../../../text/source-file.js';
import { derivedText, detached, type Span } from '../../../text/span.js';
import { persistencePlace } from '../../persistence/persistence.js';
import { candidatePaths } from '../flow/import-paths.js';
import type { ScriptOptions } from '../script-behaviour.js';
import { UNKNOWN_WORD } from './launches.js';
import type { ScriptEntry } from './record.js';

interface Import {
  readonly importer: string;
  readonly specifier: string;
  readonly found?: { readonly path: string; readonly digest: string };
}

function moved(
  { effects, launches, hosts, problem }: Behaviour,
  fileAt: (path: string) => SourceFile,
  textOf: (text: string) => string,
): Behaviour {
  const at = <T extends { readonly span: Span }>(item: T): T => ({
    ...item,
    span: { ...item.span, file: fileAt(item.span.file.path) },
  });
  return {
    effects: effects.map((effect) => ({
      ...at(effect),
      steps: effect.steps?.map(({ span, message }) => at({ span, message })),
    })),
    launches: launches
      .map(at)
      .map((launch) =>
        launch.type === 'code' ? { ...launch, text: derivedText(textOf(launch.text.text), launch.span) } : launch,
      ),
    hosts: hosts.map(detached),
    problem: problem && at(problem),
  };
}

/** The starts of two paths that end alike, such as `.claude/` and `.cursor/`. */
function differingFolders(one: string, other: string): string[] {
  const [a, b] = [one.split('/'), other.split('/')];
  while (a.length > 0 && a.at(-1) === b.at(-1)) for (const names of [a, b]) names.pop();
  return [a, b].map((names) => [...names, ''].join('/'));
}

/** What a script was found to do, and all that this rested on but its own text. It holds on to no file. */
export class AnalysedScript {
  readonly #behaviour: Behaviour;
  readonly #imports = new Map<string, Import>();
  readonly #ownPaths = { 'runs-own': new Set<string>(), 'writes-own': new Set<string>() };

  constructor(
    readonly path: string,
    behaviour: Behaviour,
    entries: readonly ScriptEntry[],
  ) {
    const stubs = new Map<string, SourceFile>();
    const stubAt = (known: string): SourceFile => {
      const stub = stubs.get(known) ?? SourceFile.of(known, '');
      stubs.set(known, stub);
      return stub;
    };
    this.#behaviour = moved(behaviour, stubAt, detached);
    for (const entry of entries) {
      if (entry.type === 'runs-own' || entry.type === 'writes-own') this.#ownPaths[entry.type].add(entry.path);
      if (entry.type !== 'import') continue;
      const { importer, specifier, found } = entry;
      this.#imports.set(`${importer}\n${specifier}`, {
        importer,
        specifier: detached(specifier),
        found: found && { path: found.path, digest: digestOf(found) },
      });
    }
  }

  /** The length of code that would take as much memory once it is parsed. */
  get chars(): number {
    const { effects, launches } = this.#behaviour;
    const texts = launches.reduce((sum, launch) => sum + (launch.type === 'code' ? launch.text.text.length : 0), 0);
    return (texts >> 3) + 20 * (1 + effects.length + launches.length + this.#imports.size);
  }

  /** The behaviour of the same code in `file`, if all that it imports and finds from there is the same too. */
  behaviourAt(file: SourceFile, language: CodeLanguage, { load, vendors }: ScriptOptions): Behaviour | undefined {
    const [from = '', to = ''] = differingFolders(this.path, file.path);
    const movedPath = (path: string): string => (path.startsWith(from) ? to + path.slice(from.length) : path);
    const mayPersist = (path: string): boolean => [path, movedPath(path)].some((one) => persistencePlace(one, vendors));
    if (![...this.#ownPaths['runs-own']].every((path) => path.startsWith(from))) return undefined;
    if (from !== to && [...this.#ownPaths['writes-own']].some(mayPersist)) return undefined;
    const files = new Map([[this.path, file]]);
    for (const { importer, specifier, found } of this.#imports.values()) {
      let imported: SourceFile | undefined;
      const paths =
        from === to ? [found?.path ?? []].flat() : candidatePaths(specifier, { language, path: movedPath(importer) });
      for (const path of paths) imported ??= load?.(path);
      if (imported?.path !== (found && movedPath(found.path))) return undefined;
      if (imported && digestOf(imported) !== found?.digest) return undefined;
      if (imported && found) files.set(found.path, imported);
    }
    let isWhole = true;
    const fileAt = (path: string): SourceFile => {
      isWhole &&= files.has(path);
      return files.get(path) ?? file;
    };
    const behaviour = moved(this.#behaviour, fileAt, (text) =>
      text.replaceAll(`${UNKNOWN_WORD}/${from}`, () => `${UNKNOWN_WORD}/${to}`),
    );
    return isWhole ? behaviour : undefined;
  }
}
