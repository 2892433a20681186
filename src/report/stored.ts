import * as v from 'valibot';
import { pastLimit } from '../core/budget.js';
import { AgentLintError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { LEVELS, passes } from '../core/policy.js';
import type { Failure, Inventory, ScanResult } from '../core/result.js';
import { counted, formatMessage, listed } from '../text/message.js';
import { componentsOf } from './components.js';
import { visible } from './escape.js';
import { JSON_HEADER, type Shard } from './formats.js';
import { type StoredResult, storedReport } from './stored-schema.js';
import { compareVerdicts, verdictOf } from './verdict.js';

export interface StoredReport {
  readonly results: readonly ScanResult[];
  readonly failures: readonly Failure[];
  readonly shard?: Shard;
}

/** What a result holds as it was found, and each format escapes in its own way. */
const RAW_KEYS = new Set(['path', 'paths', 'files', 'plugins', 'endsIn', 'preview']);
const NEEDS_ESCAPE = /[^ -~]|##/;
const FIRST_RELEASE_GAPS = /^input\/(?:unparseable|too-large|unreadable|not-analysed|link-outside)$/;
const FIRST_RELEASE_NOTICE = 'agent-lint 0.1 made this result, and did not record packages, plugins or what is read.';
const NAMED_SHARDS = 10;

/** Spells out every invisible character, in place, since a file may not be as a scan wrote it. */
function escapeStrings(node: Record<string, unknown>, depth: number, isRaw: boolean): void {
  if (depth > LIMITS.nestingDepth) throw new AgentLintError(formatMessage(pastLimit('nestingDepth'), String));
  for (const key of Object.keys(node)) {
    const value = node[key];
    const staysRaw = isRaw || RAW_KEYS.has(key);
    if (typeof value === 'object' && value) escapeStrings(value as Record<string, unknown>, depth + 1, staysRaw);
    else if (typeof value === 'string' && !staysRaw && NEEDS_ESCAPE.test(value)) node[key] = visible(value);
  }
}

function inventoryOf({ inventory, findings, verdict }: StoredResult): Inventory {
  // The first release did not say when a gap takes effect, so any might do so unasked.
  const gaps = findings.filter(({ ruleId }) => FIRST_RELEASE_GAPS.test(ruleId));
  const byPath = new Map(
    gaps.map(({ location: { path }, message }) => [path, { path, unasked: true, reason: message }]),
  );
  const commands = verdict
    ? inventory.commands
    : inventory.commands.map((command) => ({ endsIn: command.scripts.find(({ part }) => !part)?.path, ...command }));
  return { ...inventory, commands, unread: inventory.unread ?? [...byPath.values()] };
}

/** What follows from the findings is worked out again, and may only come out worse than the file says. */
function resultOf(stored: StoredResult): ScanResult {
  const { findings, omitted, rules, verdict: claimed } = stored;
  const described = new Set(rules.map(({ id }) => id));
  const stray = findings.find(({ ruleId }) => !described.has(ruleId));
  if (stray) throw new AgentLintError(`it has a finding of ${stray.ruleId}, and does not describe that rule`);
  const counts = { ...stored.counts };
  for (const level of LEVELS) {
    const items = [...findings.map((finding) => ({ level: finding.level, count: 1 })), ...omitted];
    counts[level] = Math.max(
      counts[level],
      items.reduce((sum, item) => sum + (item.level === level ? item.count : 0), 0),
    );
  }
  const inventory = inventoryOf(stored);
  const grounds = {
    ...stored,
    passed: stored.passed && passes({ ...stored, counts, inventory }),
    counts,
    inventory,
    components: componentsOf({ inventory, findings, rules }),
    notices: claimed ? stored.notices : [...stored.notices, FIRST_RELEASE_NOTICE],
  };
  const verdict = verdictOf(grounds);
  const isWorse = claimed && compareVerdicts(claimed, verdict) < 0;
  return { ...grounds, verdict: isWorse ? { ...verdict, answer: claimed.answer, reason: claimed.reason } : verdict };
}

function jsonOf(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    // The parser's own message quotes the file.
    throw new AgentLintError(text.trim() === '' ? 'it is empty' : 'it is not JSON, or was cut short');
  }
}

/** Reads what `--format json` wrote, trusting none of it. Throws an `AgentLintError` whose message is a clause. */
export function parseReport(text: string): StoredReport {
  const json = jsonOf(text);
  const { version, tool, results } = json;
  if (Object(tool).name !== JSON_HEADER.tool.name || typeof version !== 'number' || results === undefined) {
    throw new AgentLintError('it is not what "agent-lint scan --format json" writes');
  }
  if (version !== JSON_HEADER.version) {
    throw new AgentLintError(`it has version ${version}, and this release reads ${JSON_HEADER.version}`);
  }
  escapeStrings(json, 0, false);
  const parsed = v.safeParse(storedReport, json, { abortEarly: true });
  if (parsed.success) return { ...parsed.output, results: parsed.output.results.map(resultOf) };
  const [issue] = parsed.issues;
  throw new AgentLintError(`${v.getDotPath(issue)} is ${issue.input === undefined ? 'missing' : 'not valid'}`);
}

/** A runner that died leaves no report, and its targets must not drop out unnoticed. */
export function missingShards(shards: readonly Shard[]): Failure[] {
  return [...new Set(shards.map(({ count }) => count))].flatMap((count) => {
    const present = new Set(shards.flatMap((shard) => (shard.count === count ? shard.index : [])));
    const candidates = Array.from({ length: Math.min(count, present.size + NAMED_SHARDS) }, (_, i) => i + 1);
    const named = candidates.filter((index) => !present.has(index)).map((index) => `${index}/${count}`);
    const missing = count - present.size;
    const message = `no report was given for ${listed(missing > named.length ? [...named, 'others'] : named, count)}`;
    return missing > 0 ? { target: `${missing} of ${counted(count, 'shard')}`, message } : [];
  });
}
