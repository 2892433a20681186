import type { DataFormat, Parsed } from '../core/data.js';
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

/** Whether someone tried to parse the file and a limit left part of it out. */
export function wasCutShort(file: SourceFile): boolean {
  return Object.values(parsesOf(file)).some(({ problem }) => problem?.kind === 'too-large');
}
