import type { Finding, InventoryCommand, ScanResult } from '../../core/result.js';
import { visible } from '../escape.js';
import { labelOf, unreadPointers } from '../pointers.js';
import { versionOf } from '../usage.js';

export function scriptsOf({ scripts }: InventoryCommand): string[] {
  return scripts.map(
    ({ path, part, unread }) => visible(path) + (part ? ` (${part})` : '') + (unread ? ' (not analysed)' : ''),
  );
}

export function packagesOf({ packages }: InventoryCommand): string[] {
  return packages.map((item) => `${item.registry}:${item.name} (${versionOf(item)})`);
}

export function effectsOf({ effects }: InventoryCommand): string[] {
  return effects.map((effect) => effect.replaceAll('-', ' '));
}

/** The gaps, without which an inventory would pass unread input off as empty. */
export function gapsOf({ findings }: ScanResult): ScanResult['findings'] {
  return findings.filter(({ ruleId, level }) => ruleId.startsWith('input/') && level !== 'note');
}

/** The same, with what the target only points to. */
export function notReadIn(result: ScanResult): Pick<Finding, 'location' | 'message'>[] {
  const pointers = unreadPointers(result.inventory);
  return [
    ...gapsOf(result),
    ...pointers.map((pointer) => ({
      location: pointer.location,
      message: `It points to ${visible(labelOf(pointer))}.`,
    })),
  ];
}
