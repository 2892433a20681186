import type { Failure, Inventory, InventoryCommand, ScanResult } from '../../core/result.js';
import { TRIGGER_PHRASES } from '../../core/subjects/commands.js';
import { TRIGGERS } from '../../core/vocabulary.js';
import { counted } from '../../text/message.js';
import { inertLine, visible } from '../escape.js';
import { type Palette, paletteOf, wrap } from '../style.js';
import { coverageOf, describeCommand, namesOf, nothingIn, placeOf, sizeOf, targetOf } from '../summary.js';
import { usageOf } from '../usage.js';
import { effectsOf, notReadIn, packagesOf, scriptsOf } from './parts.js';

function section({ bold }: Palette, title: string, lines: readonly string[], empty: string): string[] {
  return ['', bold(title), ...(lines.length > 0 ? lines : [`  ${empty}`])];
}

function commandLines(command: InventoryCommand, inventory: Inventory, { dim, warning }: Palette): string[] {
  const detail = (label: string, items: readonly string[]): string[] =>
    items.length > 0 ? [`      ${label} ${items.join(', ')}`] : [];
  const { endsIn, scripts } = command;
  return [
    `    ${describeCommand(command)}  ${dim(`${placeOf(command.location)}, ${namesOf(inventory, command.agents, 5)}`)}`,
    `      $ ${command.command}`,
    ...detail('package:', packagesOf(command)),
    ...detail('ends in:', endsIn && endsIn !== scripts[0]?.path ? [visible(endsIn)] : []),
    ...detail('scripts:', scriptsOf(command)),
    ...detail('reads:  ', command.reads),
    ...detail('hosts:  ', command.hosts),
    ...detail(warning('effects:'), effectsOf(command)),
  ];
}

function inventoryLines(result: ScanResult, palette: Palette): string[] {
  const { inventory } = result;
  const { bold, dim } = palette;
  const by = (agents: readonly string[]): string => namesOf(inventory, agents);
  const runs = TRIGGERS.flatMap((trigger) => {
    const commands = inventory.commands.filter((command) => command.trigger === trigger);
    const lines = commands.flatMap((command) => commandLines(command, inventory, palette));
    return lines.length > 0 ? [`  ${TRIGGER_PHRASES[trigger]}`, ...lines] : [];
  });
  const gaps = notReadIn(result).map(({ location, message }) => `  ${placeOf(location)}  ${message}`);
  const sections = {
    Runs: runs,
    'Connects to': inventory.connections.map(
      (item) => `  ${describeCommand(item)}: ${item.url}  ${dim(`${placeOf(item.location)}, ${by(item.agents)}`)}`,
    ),
    Allows: inventory.permissions.map(
      (item) => `  ${item.summary}  ${dim(`${placeOf(item.location)}, ${by(item.agents)}`)}`,
    ),
    Loads: inventory.loaded.map(
      ({ role, path, bytes, agents }) =>
        `  ${role.padEnd(12)}  ${visible(path)}  ${dim(`${sizeOf(bytes)}, ${by(agents)}`)}`,
    ),
    ...(gaps.length > 0 && { 'Could not be read': gaps }),
  };
  return [
    bold(`Inventory of ${targetOf(result)}`),
    ...Object.entries(sections).flatMap(([title, lines]) => section(palette, title, lines, nothingIn([result]))),
    '',
    ...result.notices,
    ...coverageOf({ ...result, omitted: [] }),
  ];
}

function usageLines(results: readonly ScanResult[], failures: readonly Failure[], palette: Palette): string[] {
  return [
    palette.bold(`Inventory of ${counted(results.length + failures.length, 'target')}`),
    ...failures.map(({ target, message }) => `  ${palette.error('Not scanned:')} ${target} (${message})`),
    ...usageOf(results).flatMap(({ title, uses }) => {
      const lines = uses.flatMap(({ name, detail, targets }) => [
        `  ${name}  ${detail}`.trimEnd(),
        ...wrap('    ', [...targets].map((index) => results[index]?.target).join(', ')).map(palette.dim),
      ]);
      return section(palette, title, lines, nothingIn(results, failures));
    }),
  ];
}

export function renderInventoryText(
  results: readonly ScanResult[],
  failures: readonly Failure[],
  { colour = false, isLone }: { readonly colour?: boolean; readonly isLone: boolean },
): string {
  const palette = paletteOf(colour);
  const parts = results.map((result) => inventoryLines(result, palette));
  if (!isLone) parts.unshift(usageLines(results, failures, palette));
  return parts.map((lines) => `${lines.map(inertLine).join('\n')}\n`).join('\n');
}
