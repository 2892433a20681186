import type { Artifact, Log, Notification, ReportingDescriptor, Result, Run, Location as SarifLocation } from 'sarif';
import { isUnfinished } from '../core/policy.js';
import type { Failure, Finding, Level, Location, RuleInfo, ScanResult } from '../core/result.js';
import { VERSION } from '../core/version.js';
import { inertJson } from './escape.js';
import { tooManyRuns } from './formats.js';
import { unreviewedLines } from './review-text.js';

/** By default GitHub fails a pull request at 7.0, so only errors reach it. */
const SECURITY_SEVERITY: Record<Level, string> = { error: '8.0', warning: '5.0', note: '2.0' };
const FINGERPRINT_KEY = 'agentLint/v1';

function uriOf(path: string): string {
  return Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/');
}

/** SARIF reads `[text](target)` as a link and `{0}` as a placeholder. */
function plainText(text: string): string {
  return text.replace(/[[\]\\]/g, '\\$&').replace(/\{\d+\}/g, '{$&}');
}

function locationOf({ path, line, column, endLine, endColumn }: Location, message?: string): SarifLocation {
  const region = { startLine: line, startColumn: column, endLine, endColumn };
  const physicalLocation = { artifactLocation: { uri: uriOf(path) }, region };
  return message ? { physicalLocation, message: { text: plainText(message) } } : { physicalLocation };
}

function descriptorOf(rule: RuleInfo): ReportingDescriptor {
  const tags = [
    'security',
    ...rule.cwe.map((id) => `external/cwe/cwe-${id}`),
    ...rule.owasp.map((id) => `external/owasp/${id.toLowerCase()}`),
  ];
  return {
    id: rule.id,
    name: rule.id.replace(/(?:^|[^a-z0-9])([a-z0-9])/gi, (_, letter: string) => letter.toUpperCase()).slice(0, 255),
    shortDescription: { text: rule.title.slice(0, 1024) },
    fullDescription: { text: rule.why.slice(0, 1024) },
    help: { text: `${rule.why}\n\n${rule.fix}` },
    defaultConfiguration: { level: rule.level },
    properties: { tags, precision: rule.precision, 'security-severity': SECURITY_SEVERITY[rule.level] },
  };
}

function resultOf(finding: Finding, ruleIndex: number): Result {
  const { ruleId, level, location, related, steps } = finding;
  // GitHub shows a related location only when the message links to it.
  const links = related.map(({ message }, i) => `[${plainText(message)}](${i + 1})`);
  const result: Result = {
    ruleId,
    ruleIndex,
    level,
    message: { text: plainText(finding.message) + (links.length > 0 ? ` See also: ${links.join('; ')}.` : '') },
    locations: [locationOf(location)],
    partialFingerprints: { [FINGERPRINT_KEY]: finding.fingerprint },
  };
  if (related.length > 0) {
    result.relatedLocations = related.map((place, i) => ({ id: i + 1, ...locationOf(place.location, place.message) }));
  }
  if (steps.length > 0) {
    const locations = [...steps, finding].map((step) => ({ location: locationOf(step.location, step.message) }));
    result.codeFlows = [{ threadFlows: [{ locations }] }];
  }
  return result;
}

function notificationOf(level: Level, text: string): Notification {
  return { level, message: { text: plainText(text) } };
}

function runOf(result: ScanResult): Run {
  const { target, commit, verdict, policy, passed, counts, omitted, coverage, changes, review } = result;
  const ruleIndexes = new Map(result.rules.map((rule, i) => [rule.id, i]));
  const artifacts = result.inventory.loaded.map(
    ({ path, bytes, sha256 }): Artifact => ({
      location: { uri: uriOf(path) },
      length: bytes,
      ...(sha256 && { hashes: { 'sha-256': sha256 } }),
    }),
  );
  const notices = [
    ...result.notices,
    ...omitted.map(({ count, ruleId }) => `${count} more findings of ${ruleId} were cut by a cap.`),
  ];
  const toolExecutionNotifications = [
    ...notices.map((text) => notificationOf('note', text)),
    ...(review ? unreviewedLines(review) : []).map((text) => notificationOf('error', text)),
  ];
  return {
    tool: { driver: { name: 'agent-lint', semanticVersion: VERSION, rules: result.rules.map(descriptorOf) } },
    columnKind: 'utf16CodeUnits',
    invocations: [{ executionSuccessful: !isUnfinished(result), toolExecutionNotifications }],
    artifacts,
    results: result.findings.map((finding) => resultOf(finding, ruleIndexes.get(finding.ruleId) ?? -1)),
    properties: {
      target,
      commit,
      package: result.package,
      verdict,
      policy,
      passed,
      counts,
      coverage,
      changes,
      since: result.since,
      review,
    },
  };
}

function failedRunOf({ target, message }: Failure): Run {
  const toolExecutionNotifications = [notificationOf('error', message)];
  // No `results` at all, which SARIF tells apart from none found.
  return {
    tool: { driver: { name: 'agent-lint', semanticVersion: VERSION, rules: [] } },
    invocations: [{ executionSuccessful: false, toolExecutionNotifications }],
    properties: { target },
  };
}

/** SARIF 2.1.0, with one run for each target. */
export function toSarif(results: ScanResult | readonly ScanResult[], failures: readonly Failure[] = []): Log {
  const runs = [...[results].flat().map(runOf), ...failures.map(failedRunOf)];
  // GitHub rejects several runs in one category, and a lone run leaves its category to the upload step.
  const seen = new Map<string, number>();
  for (const run of runs.length > 1 ? runs : []) {
    const target = String(run.properties?.target);
    const turn = (seen.get(target) ?? 0) + 1;
    seen.set(target, turn);
    run.automationDetails = { id: `agent-lint/${target}${turn > 1 ? ` (${turn})` : ''}/` };
  }
  const warning = tooManyRuns(runs.length);
  if (warning) runs[0]?.invocations?.[0]?.toolExecutionNotifications?.push(notificationOf('warning', warning));
  return {
    $schema: 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json',
    version: '2.1.0',
    runs,
  };
}

export function renderSarif(results: readonly ScanResult[], failures: readonly Failure[]): string {
  return inertJson(toSarif(results, failures));
}
