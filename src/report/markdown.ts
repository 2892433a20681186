import type { CapabilityChange, Finding, ScanResult } from '../core/result.js';
import { TRIGGER_PHRASES } from '../core/subjects/commands.js';
import { visible } from './escape.js';
import { describeCommand, effectsOf, gapsOf, scriptsOf } from './inventory-text.js';
import { codeSpan, inertSentence, table } from './markdown-text.js';
import { countsOf, coverageOf, namesOf, outcomeOf, placeOf, sizeOf, targetOf, thresholdOf } from './summary.js';
import { groupsOf } from './text.js';

/** GitHub drops a step summary over 1 MiB, so findings stop well short of it. */
const MOST_FINDING_BYTES = 600_000;
const MOST_CHANGES = 200;

function section(title: string, lines: readonly string[]): string[] {
  return ['', `### ${title}`, '', ...lines];
}

function findingLines({ location, message, steps, related }: Finding): string[] {
  return [
    `- ${codeSpan(placeOf(location))}: ${inertSentence(message)}`,
    ...[...steps, ...related].map((step) => `  - ${codeSpan(placeOf(step.location))}: ${inertSentence(step.message)}`),
  ];
}

function changeTable(changes: readonly CapabilityChange[]): string[] {
  if (changes.length === 0) return ['No hook, server, command, host or permission is added or removed.'];
  const rows = changes
    .slice(0, MOST_CHANGES)
    .map(({ change, kind, name, detail, path }) => [
      change,
      kind,
      codeSpan(name),
      codeSpan(detail),
      codeSpan(visible(path)),
    ]);
  const rest = changes.length > MOST_CHANGES ? ['', `And ${changes.length - MOST_CHANGES} more.`] : [];
  return [...table(['Change', 'Kind', 'Name', 'Detail', 'File'], rows), ...rest];
}

function closingLines(result: ScanResult): string[] {
  return ['', '---', '', ...[...result.notices, ...coverageOf(result)].map((line) => `- ${inertSentence(line)}`)];
}

export function renderMarkdown(
  result: ScanResult,
  { showNotes = false }: { readonly showNotes?: boolean } = {},
): string {
  const lines = [
    `## agent-lint: ${outcomeOf(result).toLowerCase()}`,
    '',
    `${codeSpan(targetOf(result))}: ${countsOf(result)} (${thresholdOf(result)}).`,
    ...(result.changes ? section('Change in capabilities', changeTable(result.changes)) : []),
  ];
  let [bytes, unlisted] = [0, 0];
  for (const { rule, findings } of groupsOf(result, showNotes)) {
    const listedLines = findings.flatMap((finding) => {
      const own = findingLines(finding);
      bytes += Buffer.byteLength(own.join('\n'));
      if (bytes > MOST_FINDING_BYTES) unlisted++;
      return bytes > MOST_FINDING_BYTES ? [] : own;
    });
    if (listedLines.length === 0) continue;
    // A custom rule's words come from a config, so they too are kept inert.
    const title = `${findings[0]?.level}: ${inertSentence(rule.title)} (${codeSpan(rule.id)})`;
    lines.push(...section(title, [...listedLines, '', inertSentence(`${rule.why} ${rule.fix}`)]));
  }
  if (unlisted > 0) lines.push('', `${unlisted} more findings are too many to list here.`);
  return `${[...lines, ...closingLines(result)].join('\n')}\n`;
}

export function renderInventoryMarkdown(result: ScanResult): string {
  const { inventory } = result;
  const by = (agents: readonly string[]): string => namesOf(inventory, agents);
  const spans = (items: readonly string[]): string => items.map(codeSpan).join(', ');
  const listing = (title: string, header: readonly string[], rows: readonly string[][]): string[] =>
    section(title, rows.length > 0 ? table(header, rows) : ['Nothing.']);
  const gaps = gapsOf(result);
  const lines = [
    `## Inventory of ${codeSpan(targetOf(result))}`,
    ...listing(
      'Runs',
      ['When', 'What', 'Command', 'Scripts', 'Hosts', 'Effects', 'Agents', 'Place'],
      inventory.commands.map((command) => [
        TRIGGER_PHRASES[command.trigger],
        inertSentence(describeCommand(command)),
        codeSpan(command.command),
        spans(scriptsOf(command)),
        spans(command.hosts),
        effectsOf(command).join(', '),
        by(command.agents),
        codeSpan(placeOf(command.location)),
      ]),
    ),
    ...listing(
      'Connects to',
      ['What', 'URL', 'Agents', 'Place'],
      inventory.connections.map((item) => [
        inertSentence(describeCommand(item)),
        codeSpan(item.url),
        by(item.agents),
        codeSpan(placeOf(item.location)),
      ]),
    ),
    ...listing(
      'Allows',
      ['What', 'Agents', 'Place'],
      inventory.permissions.map((item) => [
        inertSentence(item.summary),
        by(item.agents),
        codeSpan(placeOf(item.location)),
      ]),
    ),
    ...listing(
      'Loads',
      ['File', 'As', 'Size', 'Agents'],
      inventory.loaded.map(({ path, role, bytes, agents }) => [
        codeSpan(visible(path)),
        role,
        sizeOf(bytes),
        by(agents),
      ]),
    ),
    ...(gaps.length > 0 ? section('Could not be read', gaps.flatMap(findingLines)) : []),
    ...closingLines({ ...result, omitted: [] }),
  ];
  return `${lines.join('\n')}\n`;
}
