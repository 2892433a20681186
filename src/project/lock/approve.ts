import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { AgentLintError } from '../../core/errors.js';
import { levelUnder } from '../../core/policy.js';
import type { Repository } from '../../core/repository.js';
import type { Finding, Level } from '../../core/result.js';
import type { RawFinding } from '../../scan/findings.js';
import type { SourceFile } from '../../text/source-file.js';
import { configDigest } from '../check/base-settings.js';
import { ignoredIn } from '../check/ignored.js';
import { type Inspection, inspect } from '../check/inspection.js';
import { configSource } from '../check/settings.js';
import { openWorkspace, workTree } from '../check/workspace.js';
import { type Config, configuredLevel, isAllowed } from '../config/config.js';
import { configFrom } from '../config/load.js';
import { LOCK_FILE, SIGNATURE_FILE } from '../config/names.js';
import { writeAtomically } from './atomic.js';
import { compareApprovals, type Differences, entriesIn } from './difference.js';
import { loadLock } from './load.js';
import { acceptanceBy, EMPTY_LOCK, type Lock, type LockedFinding, lockText, type Seal } from './lock.js';
import { publicKeyOf, sign, signerOf } from './signature.js';

export interface ApproveOptions {
  readonly cwd?: string;
  readonly config?: string;
  /** The SSH key to sign the lock with. */
  readonly sign?: string;
}

/** What approving would change. Nothing is written until `write` is called. */
export interface Approval extends Differences {
  readonly findings: readonly Finding[];
  /** Accepted findings that are no longer found. */
  readonly resolved: number;
  /** When signing: newly suppressed findings, and the config's path if it is not the one that was last signed. */
  readonly suppressed: readonly Finding[];
  readonly config?: string;
  /** The present lock was not signed with the key that is to sign now, so all of it is shown again. */
  readonly startsAfresh: boolean;
  readonly isNeeded: boolean;
  /** The config names signers, and the lock will not bear a signature of theirs. */
  readonly lacksSignature: boolean;
  write(): void;
}

function lockedFindings(findings: readonly RawFinding[], { analysis: { sanitiser } }: Inspection): LockedFinding[] {
  return findings.map(({ location, rule, message, fingerprint, about }) => ({
    path: sanitiser.path(location.path),
    rule: rule.id,
    message: sanitiser.message(message),
    fingerprint,
    hosts: about?.hosts?.length ? [...new Set(about.hosts.map((host) => sanitiser.value(host)))].sort() : undefined,
  }));
}

function levelIn(config: Config, { rule, location }: RawFinding): Level | 'off' {
  return configuredLevel(config, rule, location.path) ?? levelUnder(config.policy ?? 'strict', rule);
}

function pendingFindings(
  findings: readonly RawFinding[],
  known: readonly LockedFinding[],
  now: Inspection,
  config: Config,
): Finding[] {
  const { sanitiser } = now.analysis;
  const isKnown = acceptanceBy(known, sanitiser);
  return findings.flatMap((finding) => {
    const level = levelIn(config, finding);
    return level === 'off' || isKnown(finding) ? [] : [sanitiser.finding(finding, level)];
  });
}

/** Signs first, so that a failure leaves the old lock and its signature as they were. */
function writeLock(root: string, lock: Lock, keyPath: string | undefined, signers: readonly string[]): void {
  const text = lockText(lock);
  const signature = keyPath && sign(text, keyPath);
  if (signature && signers.length > 0 && signerOf(text, signature, signers).failure) {
    throw new AgentLintError(`${keyPath} is not the key of any of the config's signers`);
  }
  writeAtomically(join(root, LOCK_FILE), text);
  if (signature) writeAtomically(join(root, SIGNATURE_FILE), signature);
  else rmSync(join(root, SIGNATURE_FILE), { force: true });
}

/**
 * A signer has seen only what they last signed themselves. The config's list of signers is no guide, since on
 * someone else's branch that may have been edited too.
 */
async function wasSignedWith(keyPath: string, repository: Repository): Promise<boolean> {
  const publicKey = publicKeyOf(keyPath);
  return publicKey !== undefined && (await loadLock(repository, [publicKey])).signer !== undefined;
}

function nextSeal(seal: Seal | undefined, config: SourceFile | undefined, suppressed: LockedFinding[]): Seal {
  const revision = (seal?.revision ?? 0) + 1;
  return { project: seal?.project ?? randomUUID(), revision, config: configDigest(config), suppressed };
}

/** The findings that the config lets through, by whether a comment covers them. */
function findingsToRecord(
  { findings, suppressions }: Inspection,
  config: Config,
): Record<'accepted' | 'suppressed', RawFinding[]> {
  const commented = new Set(suppressions.flatMap((suppression) => suppression.findings));
  const shown = findings.filter((finding) => !isAllowed(config, finding) && levelIn(config, finding) !== 'off');
  return {
    accepted: shown.filter((finding) => !commented.has(finding)),
    suppressed: shown.filter((finding) => commented.has(finding)),
  };
}

export async function planApproval(options: ApproveOptions = {}): Promise<Approval> {
  const workspace = openWorkspace(options.cwd);
  const repository = workTree(workspace);
  const configFile = configSource(workspace, options.config)(repository);
  const config = await configFrom(configFile);
  const { lock: present, signer } = await loadLock(repository, config.signers);
  const keyPath = options.sign === undefined ? undefined : resolve(workspace.cwd, options.sign);
  const startsAfresh = present !== undefined && keyPath !== undefined && !(await wasSignedWith(keyPath, repository));
  const before = present && !startsAfresh ? present : EMPTY_LOCK;

  const now = await inspect(repository, { config, isIgnored: ignoredIn(workspace, repository), readsComments: true });
  const { accepted, suppressed } = findingsToRecord(now, config);
  const lock: Lock = {
    ...entriesIn(now.manifest()),
    findings: lockedFindings(accepted, now),
    seal: keyPath ? nextSeal(present?.seal, configFile, lockedFindings(suppressed, now)) : present?.seal,
  };

  const differences = compareApprovals(before, lock);
  const findings = pendingFindings(accepted, before.findings, now, config);
  const kept = new Set(lock.findings.map(({ fingerprint }) => fingerprint));
  const resolved = before.findings.filter(({ fingerprint }) => !kept.has(fingerprint)).length;
  const isChanged = !present || resolved > 0 || [findings, ...Object.values(differences)].flat().length > 0;
  const isNewConfig = keyPath && (before.seal?.config ?? configDigest(undefined)) !== lock.seal?.config;
  return {
    ...differences,
    findings,
    resolved,
    suppressed: keyPath ? pendingFindings(suppressed, before.seal?.suppressed ?? [], now, config) : [],
    config: isNewConfig ? (configFile?.path ?? 'none') : undefined,
    startsAfresh,
    isNeeded: isChanged || keyPath !== undefined,
    lacksSignature: config.signers.length > 0 && !keyPath && (isChanged || !signer),
    write: () => writeLock(workspace.root, lock, keyPath, config.signers),
  };
}
