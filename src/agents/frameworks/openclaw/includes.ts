import { type DataNode, entriesOf, itemsOf, textsOf } from '../../../core/data.js';
import { msg } from '../../../text/message.js';
import { folderOf, joinPath } from '../../../text/paths.js';
import type { Located } from '../../../text/span.js';
import type { Site } from '../../shared/site.js';

/** Replaces each `$include` by what it names. Included keys come first, so that the keys beside it win. */
export function withIncludes(root: DataNode, { context, agents }: Site): DataNode {
  let added = 0;

  const include = ({ value: path, span }: Located<string>, chain: readonly string[]): DataNode[] => {
    const file = path.startsWith('/')
      ? undefined
      : context.load(joinPath(folderOf(span.file.path), path), 'settings', agents);
    if (!file) {
      context.emit({
        kind: 'gap',
        cause: 'unreadable',
        span,
        reason: msg`it includes ${path}, which is not in the tree`,
      });
    } else if (chain.includes(file.path)) {
      context.emit({ kind: 'gap', cause: 'unreadable', span, reason: msg`its includes form a loop` });
    } else if (
      context.budget.allows('includeLevels', chain.length, span) &&
      context.budget.allows('includedNodes', added, span)
    ) {
      const data = context.parse(file, 'json5');
      return data ? [expand(data, [...chain, file.path])] : [];
    }
    return [];
  };

  const expand = (node: DataNode, chain: readonly string[]): DataNode => {
    if (chain.length > 1) added++;
    if (node.type === 'scalar') return node;
    if (node.type === 'list') return { ...node, items: node.items.map((item) => expand(item, chain)) };
    const directives = node.entries.filter(({ key }) => key.value === '$include');
    const included = textsOf(directives.map(({ value }) => value)).flatMap((path) => include(path, chain));
    const own = node.entries
      .filter(({ key }) => key.value !== '$include')
      .map(({ key, value }) => ({ key, value: expand(value, chain) }));
    if (included.some((part) => part.type === 'list'))
      return { type: 'list', span: node.span, items: itemsOf(included) };
    return { ...node, entries: [...entriesOf(included), ...own] };
  };

  return expand(root, [root.span.file.path]);
}
