import type { Inventory, InventoryCommand, LoadedFile, ScanResult } from '../core/result.js';
import { TRIGGER_PHRASES } from '../core/subjects/commands.js';
import { TRIGGERS } from '../core/vocabulary.js';
import { counted, listed } from '../text/message.js';
import { inertLine, visible } from './escape.js';
import { type Palette, paletteOf } from './style.js';
import { coverageOf, namesOf, placeOf, sizeOf, targetOf } from './summary.js';

const PREVIEWED_COMMANDS = 3;
const PREVIEW_CHARS = 70;

export function describeCommand({ origin, name }: Pick<InventoryCommand, 'origin' | 'name'>): string {
  return `${origin === 'mcp-server' ? 'MCP server' : origin.replace('-', ' ')} ${name}`;
}

export function scriptsOf({ scripts }: InventoryCommand): string[] {
  return scripts.map(
    ({ path, part, unread }) => visible(path) + (part ? ` (${part})` : '') + (unread ? ' (not analysed)' : ''),
  );
}

export function effectsOf({ effects }: InventoryCommand): string[] {
  return effects.map((effect) => effect.replaceAll('-', ' '));
}

function rolesOf(loaded: readonly LoadedFile[]): string {
  const counts = new Map<string, number>();
  for (const { role } of loaded) counts.set(role, (counts.get(role) ?? 0) + 1);
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([role, count]) => `${role} ${count}`)
    .join(', ');
}

function shortened(text: string): string {
  const characters = [...text];
  return characters.length > PREVIEW_CHARS ? `${characters.slice(0, PREVIEW_CHARS).join('')}…` : text;
}

/** The few lines that open a scan's report. */
export function inventoryPreview(
  { loaded, commands, connections, permissions, unread }: Inventory,
  { bold, dim }: Palette,
): string[] {
  if (loaded.length === 0) return [];
  const unasked = commands.filter(({ trigger }) => trigger !== 'request' && trigger !== 'registration');
  const onRequest = commands.filter(({ trigger }) => trigger === 'request').length;
  const unregistered = commands.length - unasked.length - onRequest;
  const runs = [
    unasked.length > 0
      ? `${counted(unasked.length, 'command')} automatically`
      : unread.some((file) => file.unasked)
        ? 'unknown, since not all that takes effect was read'
        : 'nothing automatically',
    ...(onRequest > 0 ? [`${onRequest} on request`] : []),
    ...(unregistered > 0 ? [`${unregistered} if your own settings name them`] : []),
  ];
  const hosts = [
    ...new Set([...connections.flatMap(({ host }) => host ?? []), ...unasked.flatMap(({ hosts }) => hosts)]),
  ];
  const rest = unasked.length - PREVIEWED_COMMANDS;
  return [
    `  ${bold('Loads')}    ${counted(loaded.length, 'file')}: ${rolesOf(loaded)}`,
    `  ${bold('Runs')}     ${runs.join(', ')}`,
    ...unasked
      .slice(0, PREVIEWED_COMMANDS)
      .map((item) => `           ${describeCommand(item)}: ${shortened(item.command)}`),
    ...(rest > 0 ? [dim(`           and ${rest} more; "agent-lint inventory" lists them all`)] : []),
    ...(hosts.length > 0 ? [`  ${bold('Reaches')}  ${listed(hosts)}`] : []),
    ...(permissions.length > 0 ? [`  ${bold('Allows')}   ${counted(permissions.length, 'permission setting')}`] : []),
  ];
}

function commandLines(command: InventoryCommand, inventory: Inventory, { dim, warning }: Palette): string[] {
  const detail = (label: string, items: readonly string[]): string[] =>
    items.length > 0 ? [`      ${label} ${items.join(', ')}`] : [];
  return [
    `    ${describeCommand(command)}  ${dim(`${placeOf(command.location)}, ${namesOf(inventory, command.agents, 5)}`)}`,
    `      $ ${command.command}`,
    ...detail('scripts:', scriptsOf(command)),
    ...detail('hosts:  ', command.hosts),
    ...detail(warning('effects:'), effectsOf(command)),
  ];
}

export function renderInventoryText(result: ScanResult, colour: boolean): string {
  const { inventory } = result;
  const palette = paletteOf(colour);
  const { bold, dim } = palette;
  const section = (title: string, lines: readonly string[]): string[] => [
    '',
    bold(title),
    ...(lines.length > 0 ? lines : ['  nothing']),
  ];
  const by = (agents: readonly string[]): string => namesOf(inventory, agents);
  const runs = TRIGGERS.flatMap((trigger) => {
    const commands = inventory.commands.filter((command) => command.trigger === trigger);
    const lines = commands.flatMap((command) => commandLines(command, inventory, palette));
    return lines.length > 0 ? [`  ${TRIGGER_PHRASES[trigger]}`, ...lines] : [];
  });
  const lines = [
    bold(`Inventory of ${targetOf(result)}`),
    ...section('Runs', runs),
    ...section(
      'Connects to',
      inventory.connections.map(
        (item) => `  ${describeCommand(item)}: ${item.url}  ${dim(`${placeOf(item.location)}, ${by(item.agents)}`)}`,
      ),
    ),
    ...section(
      'Allows',
      inventory.permissions.map((item) => `  ${item.summary}  ${dim(`${placeOf(item.location)}, ${by(item.agents)}`)}`),
    ),
    ...section(
      'Loads',
      inventory.loaded.map(
        ({ role, path, bytes, agents }) =>
          `  ${role.padEnd(12)}  ${visible(path)}  ${dim(`${sizeOf(bytes)}, ${by(agents)}`)}`,
      ),
    ),
    ...(unreadOf(result).length > 0
      ? section(
          'Could not be read',
          unreadOf(result).map((line) => `  ${line}`),
        )
      : []),
    '',
    ...result.notices,
    ...coverageOf({ ...result, omitted: [] }),
  ];
  return `${lines.map(inertLine).join('\n')}\n`;
}

/** The gaps, without which an inventory would pass unread input off as empty. */
export function gapsOf({ findings }: ScanResult): ScanResult['findings'] {
  return findings.filter(({ ruleId, level }) => ruleId.startsWith('input/') && level !== 'note');
}

function unreadOf(result: ScanResult): string[] {
  return gapsOf(result).map(({ location, message }) => `${placeOf(location)}  ${message}`);
}
