import { type DataEntry, type DataNode, entriesOf } from '../core/data.js';

/** A key without case or punctuation, so that `approvalMode`, `approval_mode` and `APPROVAL-MODE` are one. */
export function bareKey(key: string): string {
  return key.toLowerCase().replace(/[-_\s]/g, '');
}

/** The entries whose key, in any spelling, is one of `names`, which are bare. */
export function entriesNamed(
  nodes: DataNode | readonly DataNode[] | undefined,
  ...names: readonly string[]
): DataEntry[] {
  return entriesOf(nodes).filter(({ key }) => names.includes(bareKey(key.value)));
}
