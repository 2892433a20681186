import { join } from 'node:path';
import { AgentLintError } from '../../core/errors.js';
import { Repository } from '../../core/repository.js';
import type { ScanResult } from '../../core/result.js';
import { type Inspection, inspect } from '../check/inspection.js';
import { excuse, findingsOf } from '../check/outcome.js';
import { NO_SETTINGS } from '../check/settings.js';
import { within } from '../check/workspace.js';
import type { Config } from '../config/config.js';
import { configDigest, configFrom, configOnDisk } from '../config/load.js';
import { concludeUnder } from '../config/verdict.js';
import type { Approval } from '../lock/approve.js';
import { EMPTY_LOCK, LOCK_VERSION, type Lock } from '../lock/lock.js';
import { Pending } from '../lock/pending.js';
import { realPathOf } from '../review/disk.js';
import type { ScanOptions } from '../scan.js';
import { LastRun } from './last-run.js';
import { OwnLock, userConfigFolder } from './own-lock.js';
import { configForSetUp, type Machine, openSetUp } from './set-up.js';

// Loaded by itself, that module would have the bundler cut what every scan loads into more files.
export { configForSetUp, openSetUp, thisMachine } from './set-up.js';

export type MachineOptions = Pick<ScanOptions, 'policy' | 'failOn' | 'config' | 'onProgress'>;

interface Audit {
  readonly config: Config;
  /** Absent if it would lie outside a home folder that must not be left. */
  readonly last?: LastRun<ScanResult>;
  inspect(): Promise<Inspection>;
  conclude(now: Inspection, lock: Lock | undefined): ScanResult;
}

async function prepareAudit(machine: Machine, options: MachineOptions, willWrite: boolean): Promise<Audit> {
  const { policy, failOn, onProgress } = options;
  const config = configForSetUp(await configFrom(options.config ? configOnDisk(options.config) : undefined));
  const folder = join(userConfigFolder(machine.env ?? {}, machine.home), 'machine');
  const isConfined = machine.systemRoot === undefined;
  const isInReach = !isConfined || within(realPathOf(machine.home), realPathOf(folder)) !== undefined;
  const { tree, ...scope } = openSetUp(machine);
  const own = isInReach ? new OwnLock(folder) : undefined;
  // Before the scan, which lists the folders above it. A mere look leaves a named home folder as it is.
  if (willWrite || !isConfined) own?.createFolder();
  const settings = [machine.home, isConfined, scope.paths, scope.aliases, policy, failOn, configDigest(config)];
  const last = own && new LastRun<ScanResult>(tree, own, settings);
  const looking = { ...scope, config, onProgress, isIgnored: () => false, readsComments: false };
  return {
    config,
    last,
    inspect: () => inspect(new Repository(last?.tree ?? tree), looking),
    conclude(now, lock) {
      const stored = { ...NO_SETTINGS, config, lock };
      const { findings, notices } = excuse(findingsOf(now, stored, true), now, stored);
      const advice = lock
        ? `Compared with ${own?.path}, which "agent-lint machine approve" brings up to date.`
        : '"agent-lint machine approve" records what you have reviewed, so that only changes are shown.';
      const verdict = { target: machine.home, policy, failOn, notices: [...notices, advice] };
      return concludeUnder(config, { ...now.analysis, findings }, verdict);
    },
  };
}

/** Audits a user's own set-up. Once it has been approved, only what has changed since is reported. */
export async function auditMachine(machine: Machine, options: MachineOptions = {}): Promise<ScanResult> {
  const audit = await prepareAudit(machine, options, false);
  const known = audit.last?.recall();
  if (known) return known;
  const lock = await audit.last?.lock.parse();
  const result = audit.conclude(await audit.inspect(), lock);
  audit.last?.remember(result);
  return result;
}

export async function planMachineApproval(
  machine: Machine,
  options: MachineOptions = {},
): Promise<Approval & { readonly path: string }> {
  const { last, config, ...audit } = await prepareAudit(machine, options, true);
  if (!last) throw new AgentLintError(`cannot keep approvals in ${machine.home}: its .config leads out of it`);
  const before = await last.lock.parse();
  const now = await audit.inspect();
  const pending = new Pending(before ?? EMPTY_LOCK, now, config, () => true);
  return {
    path: last.lock.path,
    items: pending.items,
    unselected: 0,
    gone: pending.gone,
    startsAfresh: false,
    exists: before !== undefined,
    isNeeded: pending.gone.length > 0,
    lacksSignature: () => false,
    changesOf: async () => [],
    write(choices) {
      const lock = { ...pending.after(choices), version: LOCK_VERSION };
      last.lock.write(lock);
      last.remember(audit.conclude(now, lock));
    },
  };
}
