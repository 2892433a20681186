import type { Finding } from '../../core/result.js';
import { TRIGGER_PHRASES } from '../../core/subjects/commands.js';
import type { Trigger } from '../../core/vocabulary.js';
import { inertLine, visible } from '../../report/escape.js';
import { counted, listed } from '../../text/message.js';
import type { Approval } from './approve.js';
import { commandChange, nounFor } from './describe.js';
import type { Difference } from './difference.js';
import type { LockedCommand, LockedConnection } from './lock.js';

function rows<T>(
  items: readonly Difference<T>[],
  title: (entry: T) => string,
  details?: (now: T, before?: T) => string[],
): string[] {
  return items.flatMap(({ before, now }) => {
    if (!now) return [`- ${title(before as T)}`];
    return [`${before ? '~' : '+'} ${title(now)}`, ...(details?.(now, before) ?? []).map((line) => `    ${line}`)];
  });
}

function titleOf({ origin, name, path }: LockedCommand | LockedConnection): string {
  return `${nounFor(origin)} "${name}" in ${path}`;
}

function commandDetails(now: LockedCommand, before?: LockedCommand): string[] {
  const scripts = [...new Set(now.scripts.map(({ path }) => path))];
  return [
    `runs ${now.command}`,
    `starts ${TRIGGER_PHRASES[now.trigger as Trigger]}`,
    ...(scripts.length > 0 ? [`reaches ${listed(scripts, scripts.length)}`] : []),
    ...(before ? [commandChange(before, now)] : []),
  ];
}

function findingRows(findings: readonly Finding[]): string[] {
  const order = ['note', 'warning', 'error'];
  // Worst last, next to the question.
  return findings
    .toSorted((a, b) => order.indexOf(a.level) - order.indexOf(b.level))
    .flatMap(({ level, ruleId, location, message }) => [
      `+ ${level} ${ruleId} ${location.path}:${location.line}`,
      `    ${message}`,
    ]);
}

/** All that is about to be accepted, with nothing cut. */
export function approvalText(approval: Approval): string {
  const { startsAfresh, resolved, config } = approval;
  const sections: [string, string[]][] = [
    ['Everything is listed', startsAfresh ? ['because the lock as it stands was not signed with this key.'] : []],
    ['Instructions', rows(approval.instructions, ({ path }) => path)],
    ['Commands', rows(approval.commands, titleOf, commandDetails)],
    ['Connections', rows(approval.connections, titleOf, ({ url }) => [`connects to ${url}`])],
    ['Config that the signature covers', config ? [`~ ${config}`] : []],
    ['Suppressed findings that the signature covers', findingRows(approval.suppressed)],
    [
      'Findings',
      [
        ...(resolved > 0 ? [`- ${counted(resolved, 'finding')} no longer found`] : []),
        ...findingRows(approval.findings),
      ],
    ],
  ];
  return sections
    .flatMap(([heading, lines]) => (lines.length > 0 ? [heading, ...lines.map((line) => `  ${line}`), ''] : []))
    .map((line) => `${inertLine(visible(line))}\n`)
    .join('');
}
