import type { Failure, ScanResult } from '../../core/result.js';
import { TRIGGER_PHRASES } from '../../core/subjects/commands.js';
import { counted } from '../../text/message.js';
import { visible } from '../escape.js';
import { bullets, codeSpan, codeSpans, inertSentence, table } from '../markdown-text.js';
import { coverageOf, describeCommand, namesOf, nothingIn, placeOf, sizeOf, targetOf } from '../summary.js';
import { usageOf } from '../usage.js';
import { effectsOf, notReadIn, packagesOf, scriptsOf } from './parts.js';

function listing(title: string, header: readonly string[], rows: readonly string[][], empty: string): string[] {
  return ['', `### ${title}`, '', ...(rows.length > 0 ? table(header, rows) : [`${empty.replace(/^n/, 'N')}.`])];
}

function inventoryLines(result: ScanResult): string[] {
  const { inventory } = result;
  const by = (agents: readonly string[]): string => inertSentence(namesOf(inventory, agents));
  const empty = nothingIn([result]);
  const runs = inventory.commands.map((command) => [
    TRIGGER_PHRASES[command.trigger],
    inertSentence(describeCommand(command)),
    codeSpan(command.command),
    codeSpans(packagesOf(command)),
    codeSpans(scriptsOf(command)),
    codeSpans(command.hosts),
    effectsOf(command).join(', '),
    by(command.agents),
    codeSpan(placeOf(command.location)),
  ]);
  const connections = inventory.connections.map((item) => [
    inertSentence(describeCommand(item)),
    codeSpan(item.url),
    by(item.agents),
    codeSpan(placeOf(item.location)),
  ]);
  const permissions = inventory.permissions.map(({ summary, agents, location }) => [
    inertSentence(summary),
    by(agents),
    codeSpan(placeOf(location)),
  ]);
  const loaded = inventory.loaded.map(({ path, role, bytes, agents }) => [
    codeSpan(visible(path)),
    role,
    sizeOf(bytes),
    by(agents),
  ]);
  const gaps = notReadIn(result).map(({ location, message }) => [codeSpan(placeOf(location)), inertSentence(message)]);
  const runsHeader = ['When', 'What', 'Command', 'Packages', 'Scripts', 'Hosts', 'Effects', 'Agents', 'Place'];
  return [
    `## Inventory of ${codeSpan(targetOf(result))}`,
    ...listing('Runs', runsHeader, runs, empty),
    ...listing('Connects to', ['What', 'URL', 'Agents', 'Place'], connections, empty),
    ...listing('Allows', ['What', 'Agents', 'Place'], permissions, empty),
    ...listing('Loads', ['File', 'As', 'Size', 'Agents'], loaded, empty),
    ...(gaps.length > 0 ? listing('Could not be read', ['Place', 'Why'], gaps, empty) : []),
    '',
    '---',
    '',
    ...bullets([...result.notices, ...coverageOf({ ...result, omitted: [] })]),
  ];
}

function usageLines(results: readonly ScanResult[], failures: readonly Failure[]): string[] {
  const unscanned = failures.map(({ target, message }) => [codeSpan(target), inertSentence(message)]);
  return [
    `## Inventory of ${counted(results.length + failures.length, 'target')}`,
    ...(unscanned.length > 0 ? listing('Not scanned', ['Target', 'Why'], unscanned, '') : []),
    ...usageOf(results).flatMap(({ title, header, uses }) => {
      const rows = uses.map(({ name, detail, targets }) => [
        ...[name, detail].slice(0, header.length).map(codeSpan),
        codeSpans([...targets].map((index) => results[index]?.target ?? '')),
      ]);
      return listing(title, [...header, 'Targets'], rows, nothingIn(results, failures));
    }),
  ];
}

export function renderInventoryMarkdown(
  results: readonly ScanResult[],
  failures: readonly Failure[],
  isLone: boolean,
): string {
  const parts = results.map(inventoryLines);
  if (!isLone) parts.unshift(usageLines(results, failures));
  return parts.map((lines) => `${lines.join('\n')}\n`).join('\n');
}
