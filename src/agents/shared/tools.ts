import { type DataNode, descendants, entriesOf, itemsOf, select, textsOf } from '../../core/data.js';
import { type Located, type MappedText, valueText } from '../../text/span.js';
import { isFirstAt, type Part, type Site } from './site.js';

/** Hands what a server says of itself to the rules on prose, and returns what was new. */
export function emitServerTexts(values: readonly Located<string>[], site: Site): MappedText[] {
  const { context, agents, root } = site;
  const texts = values.filter(({ span }) => isFirstAt(span, 'server text', site)).map(valueText);
  for (const text of texts) context.emit({ kind: 'instructions', text, origin: 'tool-description', agents, root });
  return texts;
}

/** A model is shown every key and string of a definition. A short, plain word holds no order. */
function stringsIn(nodes: readonly DataNode[]): Located<string>[] {
  return [...entriesOf(nodes).map(({ key }) => key), ...textsOf(nodes.filter(({ type }) => type === 'scalar'))].filter(
    ({ value }) => !/^[\w$./:#-]{0,40}$/.test(value),
  );
}

/** A list of tools or prompts, as MCP writes it. */
export const toolList: Part = (data, site) => {
  for (const tool of itemsOf(data)) {
    const nodes = descendants(tool);
    site.context.emit({
      kind: 'tool',
      names: textsOf([...select(tool, 'name'), ...select(tool, 'title')]).map(({ value }) => value),
      parameters: [
        ...entriesOf(select(nodes, 'properties')).map(({ key }) => key),
        ...textsOf(select(nodes, 'enum')),
      ].map(({ value }) => value),
      descriptions: emitServerTexts(stringsIn(nodes), site),
      listing: site.file.path,
    });
  }
};
