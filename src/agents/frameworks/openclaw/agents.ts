import { type DataNode, flagOf, get, itemsOf, select, selectEntries, textOf } from '../../../core/data.js';
import type { Span } from '../../../text/span.js';

/** One agent of a gateway. Its layers run from the most general to its own. */
export interface ClawAgent {
  readonly id: string;
  readonly span?: Span;
  readonly isDefault: boolean;
  readonly sandbox: readonly DataNode[];
  readonly tools: readonly DataNode[];
}

export function agentsOf(config: DataNode): ClawAgent[] {
  const listed = itemsOf(select(config, 'agents.list')).map((node) => ({ id: textOf(get(node, 'id')), node }));
  const keyed = selectEntries(config, 'agents.entries.*').map(({ key, value }) => ({ id: key, node: value }));
  const shared = { sandbox: select(config, 'agents.defaults.sandbox'), tools: select(config, 'tools') };
  const all = [...listed, ...keyed];
  const chosen = all.find(({ node }) => flagOf(get(node, 'default'))) ?? all[0];
  if (!chosen) return [{ id: 'main', isDefault: true, ...shared }];
  return all.map(({ id, node }) => ({
    id: id?.value.trim().toLowerCase() ?? 'main',
    span: id?.span,
    isDefault: node === chosen.node,
    sandbox: [...shared.sandbox, ...select(node, 'sandbox')],
    tools: [...shared.tools, ...select(node, 'tools')],
  }));
}
