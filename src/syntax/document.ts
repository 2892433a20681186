import type { DataFormat, Parsed, SyntaxProblem } from '../core/data.js';
import type { GapSubject } from '../core/subjects/files.js';
import { extensionOf } from '../text/paths.js';
import type { SourceFile } from '../text/source-file.js';
import { fileText, type MappedText } from '../text/span.js';
import { parseDotenv } from './dotenv.js';
import { parseJson, parseJson5 } from './json.js';
import { parseToml } from './toml.js';
import { parseYaml } from './yaml.js';

const PARSERS: Record<DataFormat, (source: MappedText) => Parsed> = {
  json: parseJson,
  json5: parseJson5,
  yaml: parseYaml,
  toml: parseToml,
  dotenv: parseDotenv,
};

const FORMATS_BY_EXTENSION = new Map<string, DataFormat>([
  ['json', 'json'],
  ['jsonc', 'json'],
  ['json5', 'json5'],
  ['yaml', 'yaml'],
  ['yml', 'yaml'],
  ['toml', 'toml'],
]);

export function formatOf(path: string): DataFormat | undefined {
  return FORMATS_BY_EXTENSION.get(extensionOf(path));
}

function parsesOf(file: SourceFile): Partial<Record<DataFormat, Parsed>> {
  return file.cached(parsesOf, () => ({}));
}

/** Parses a file once per format, and never throws. */
export function parseFile(file: SourceFile, format: DataFormat): Parsed {
  const parsed = parsesOf(file);
  parsed[format] ??= PARSERS[format](fileText(file));
  return parsed[format];
}

export function causeOf({ kind }: SyntaxProblem): GapSubject['cause'] {
  return kind === 'too-large' ? 'too-large' : 'unparseable';
}

export function wasParsed(file: SourceFile): boolean {
  return Object.keys(parsesOf(file)).length > 0;
}

/** Why a parse that someone tried may have missed what an agent finds in the file. Plain bad syntax stops the agent too. */
export function blindSpotOf(file: SourceFile): SyntaxProblem | undefined {
  return Object.values(parsesOf(file)).find(({ problem }) => problem && problem.kind !== 'syntax')?.problem;
}
