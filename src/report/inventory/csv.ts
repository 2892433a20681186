import type { Failure, Location, ScanResult } from '../../core/result.js';
import { visible } from '../escape.js';
import { unreadPointers } from '../pointers.js';

const COLUMNS = [
  'target',
  'commit',
  'kind',
  'name',
  'path',
  'line',
  'agents',
  'starts',
  'command',
  'script',
  'url',
  'registry',
  'package',
  'version',
  'pinned',
  'hosts',
  'reads',
  'effects',
  'detail',
] as const;

type Value = string | number | boolean | readonly string[] | undefined;
type Row = Partial<Record<(typeof COLUMNS)[number], Value>>;

/** Where a spreadsheet would start a formula: in a cell, or after a semicolon where that is the separator. */
const FORMULA = /(^|;)(?=[\s"]{0,2000}[=+\-@＝＋－＠])/g;
/** What it would turn into a number or a date, as it turns version 1.10 into 1.1. */
const NUMERIC = /^(?=\d{1,400}(?:\.\d{0,400})?(?:e[+-]?\d{1,4})?%?$|\d{1,4}(?:[-/:]\d{1,4}){1,2}$)/i;

/** A leading apostrophe is how spreadsheets mark a cell as text. */
function cellOf(value: Value = ''): string {
  if (typeof value === 'number' || typeof value === 'boolean' || value.length === 0) return String(value);
  const text = visible(typeof value === 'string' ? value : value.join(', '));
  return `"${text.replace(FORMULA, "$1'").replace(NUMERIC, "'").replaceAll('"', '""')}"`;
}

function placed({ location, agents }: { location: Location; agents: readonly string[] }): Row {
  return { path: location.path, line: location.line, agents };
}

function rowsOf({ target, commit, inventory }: ScanResult): Row[] {
  const rows: Row[] = [
    ...inventory.commands.flatMap((item): Row[] => {
      const { origin: kind, name, trigger: starts, command, endsIn: script, hosts, reads, effects } = item;
      const row = { ...placed(item), kind, name, starts, command, script, hosts, reads, effects };
      const each = item.packages.map((started) => ({ ...started, ...row, package: started.name }));
      return each.length > 0 ? each : [row];
    }),
    ...inventory.connections.map((item) => {
      return { ...placed(item), kind: item.origin, name: item.name, url: item.url, hosts: item.host };
    }),
    ...inventory.permissions.map((item) => ({
      ...placed(item),
      kind: 'permission',
      name: item.effect,
      detail: item.summary,
    })),
    ...inventory.loaded.map(({ path, role, agents }) => ({ kind: 'file', name: role, path, agents })),
    ...inventory.unread.map(({ path, reason }) => ({ kind: 'not-read', path, detail: reason })),
    ...unreadPointers(inventory).map(({ location: { path }, name, source }) => ({
      kind: 'not-read',
      path,
      name,
      detail: source,
    })),
  ];
  return (rows.length > 0 ? rows : [{ kind: 'nothing' }]).map((row) => ({ target, commit, ...row }));
}

/** RFC 4180, with a row for each thing that a target runs, connects to, allows or loads. */
export function renderCsv(results: readonly ScanResult[], failures: readonly Failure[]): string {
  const unscanned = failures.map(({ target, message }): Row => ({ target, kind: 'not-scanned', detail: message }));
  const lines = [...unscanned, ...results.flatMap(rowsOf)].map((row) => COLUMNS.map((name) => cellOf(row[name])));
  return [COLUMNS, ...lines].map((cells) => `${cells.join(',')}\r\n`).join('');
}
