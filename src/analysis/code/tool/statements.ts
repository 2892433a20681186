import { LIMITS } from '../../../core/limits.js';
import type { Node } from '../../../syntax/code/form.js';

/** The first statements of an arm, with blocks opened. An arm that is an expression gives itself. */
export function leadingStatements(node: Node | undefined): Node[] {
  if (node?.type !== 'block') return node ? [node] : [];
  return node.body.slice(0, LIMITS.decidingStatements).flatMap(leadingStatements).slice(0, LIMITS.decidingStatements);
}
