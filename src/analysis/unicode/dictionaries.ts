import { entriesOf } from '../../core/data.js';
import { parseJson } from '../../syntax/json.js';
import type { SourceFile } from '../../text/source-file.js';
import { fileText, type Span } from '../../text/span.js';

const WORD_LIST = /^(?:cSpell\.\w{0,12}[Ww]ords|ltex\.dictionary)$/;
const MOST_LISTS = 8;

/** The lists in an editor's settings where a spell checker keeps a project's odd words. Nothing runs or obeys them. */
export function dictionariesIn(file: SourceFile): Span[] {
  if (!file.path.endsWith('.vscode/settings.json')) return [];
  const lists = entriesOf(parseJson(fileText(file)).root).filter(({ key }) => WORD_LIST.test(key.value));
  return lists.slice(0, MOST_LISTS).map(({ value }) => value.span);
}
