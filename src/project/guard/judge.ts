import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import type { ShellCall } from '../../agents/user/guard-hooks.js';
import { AgentLintError } from '../../core/errors.js';
import type { ScanResult } from '../../core/result.js';
import { Sanitiser } from '../../report/sanitiser.js';
import { publicName } from '../../sources/git/address.js';
import { scan } from '../scan.js';
import { accessTo } from './access.js';
import { sourcesIn } from './installs.js';
import { scanProposal } from './proposal.js';
import type { Source } from './source.js';

// A refusal goes to the model, so it quotes nothing that a source or its host says.

function errorsIn({ counts, verdict }: ScanResult): string | undefined {
  return counts.error > 0 ? `what it brings in has errors (${verdict.reason})` : undefined;
}

async function objectionTo(
  target: string,
  ref: string | undefined,
  hosts: readonly string[],
): Promise<string | undefined> {
  const access = accessTo(target, hosts);
  if (!access) return 'its source was not scanned, since only plain addresses at known hosts are fetched unasked';
  if (isAbsolute(target) && !existsSync(target)) return 'its source does not exist yet; run the steps one at a time';
  try {
    return errorsIn(await scan(access.target, { ref, anonymous: access.anonymous }));
  } catch (error) {
    if (!(error instanceof AgentLintError)) throw error;
    return 'its source could not be read, or not without credentials';
  }
}

/** A person may paste it, so nothing in it may expand. */
function quoted(word: string): string {
  return /^[\w@%+=:,./-]{1,4096}$/.test(word) ? word : `'${word.replaceAll("'", '%27')}'`;
}

function scanCommandFor(source: Source): string | undefined {
  const target = 'target' in source ? publicName(source.target) : 'folder' in source && source.folder;
  const ref = 'ref' in source && source.ref ? ['--ref', source.ref] : [];
  return target ? new Sanitiser().remark(['agent-lint', 'scan', target, ...ref].map(quoted).join(' ')) : undefined;
}

/** Where the judging of a command stands. */
export interface Judgement {
  /** A clause. Absent for as long as nothing speaks against the command. */
  readonly objection?: string;
  /** How a person can scan the source in question. */
  readonly scan?: string;
}

/** Tells of each source before it is read, so that whoever ends the wait can name it. */
export async function* judge(call: ShellCall, hosts: readonly string[]): AsyncIterable<Judgement> {
  for (const source of sourcesIn(call)) {
    const step = { scan: scanCommandFor(source) };
    yield step;
    let objection: string | undefined;
    if ('unknown' in source) objection = source.unknown;
    else if ('target' in source) objection = await objectionTo(source.target, source.ref, hosts);
    else objection = errorsIn(await scanProposal(source));
    if (objection) return yield { ...step, objection };
  }
}
