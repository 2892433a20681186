import { entities } from '../text/encoded.js';
import type { SourceFile } from '../text/source-file.js';
import type { Located } from '../text/span.js';

export interface XmlTag {
  /** With a slash in front for an end tag. */
  readonly name: string;
  readonly attributes: ReadonlyMap<string, Located<string>>;
}

const TOKEN = /<!--|<!\[CDATA\[|<\?|<(\/?[\w:.-]+)|(?<=\s)([\w:.-]+)\s*=\s*(?:"([^"<]*)"|'([^'<]*)')|>/g;
const CLOSERS: Record<string, string> = { '<!--': '-->', '<![CDATA[': ']]>', '<?': '?>' };

/** The tags of a document in order, for formats that keep everything in attributes. */
export function tagsOf(file: SourceFile): XmlTag[] {
  const { text } = file;
  const tags: XmlTag[] = [];
  let attributes: Map<string, Located<string>> | undefined;
  const tokens = new RegExp(TOKEN);
  for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
    const { 0: token, 1: name, 2: key, 3: double, 4: single } = match;
    const [raw, end] = [double ?? single ?? '', tokens.lastIndex - 1];
    if (key) attributes?.set(key, { value: entities().decodeXML(raw), span: { file, start: end - raw.length, end } });
    else attributes = name ? new Map() : undefined;
    if (name && attributes) tags.push({ name, attributes });
    const closer = CLOSERS[token];
    if (closer) tokens.lastIndex = text.indexOf(closer, tokens.lastIndex) + 1 || text.length;
  }
  return tags;
}
