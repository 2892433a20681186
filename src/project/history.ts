import { SECRET_FOLLOWERS } from '../analysis/secrets/followers.js';
import type { Tree } from '../core/tree.js';
import type { Sanitiser } from '../report/sanitiser.js';
import { type Analysis, analyse } from '../scan/analyse.js';
import type { Overflow, RawFinding } from '../scan/findings.js';
import { type History, type Version, Versions } from '../sources/git/history.js';
import { counted, msg } from '../text/message.js';
import { nameOf } from '../text/paths.js';
import { isSecret } from './config/rule-names.js';

export interface HistorySearch {
  readonly history: History;
  readonly location: readonly string[];
  /** What has been found in the files as they are, and is not reported again. */
  readonly present: readonly RawFinding[];
  /** Learns the secrets, so that it can mask them. */
  readonly sanitiser: Sanitiser;
  readonly isWanted: (version: Version) => boolean;
  /** The tree before these commits, whose secrets they did not add. */
  readonly before?: () => Tree;
}

export interface PastSecrets {
  readonly findings: readonly RawFinding[];
  readonly overflow: readonly Overflow[];
  readonly notices: readonly string[];
  /** A sentence on how much was searched. */
  readonly extent: string;
}

const CUT = 'This clone is shallow, so secrets in the commits that it lacks were not looked for.';

export function secretsIn(tree: Tree, paths?: readonly string[]): Promise<Analysis> {
  return analyse(tree, { paths, followers: SECRET_FOLLOWERS });
}

/** The same secret in the same file, however often it stands there. */
function keyOf({ fingerprint }: RawFinding): string {
  return fingerprint.split(':', 1)[0] as string;
}

/** Secrets that commits hold and the files no longer do, each at the commit that added it. */
export async function searchHistory(search: HistorySearch): Promise<PastSecrets> {
  const { history, location, present, sanitiser, isWanted, before } = search;
  const versions = new Versions(history, isWanted);
  const known = new Set(present.map(keyOf));
  const found: RawFinding[] = [];
  const overflow: Overflow[] = [];
  // A secret is rated by where it lies, so a file that has moved is read again unless it held nothing like one.
  const clean = new Set<string>();
  const contentOf = ({ id, path }: Version): string => `${id} ${nameOf(path)}`;
  let files = 0;
  for (const [commit, all] of versions.byCommit) {
    const unread = all.filter((version) => !clean.has(contentOf(version)));
    if (unread.length === 0) continue;
    files += unread.length;
    const analysis = await secretsIn(versions.treeOf(unread, location));
    if (analysis.secrets.size === 0) for (const version of unread) clean.add(contentOf(version));
    for (const secret of analysis.secrets) sanitiser.addSecret(secret);
    overflow.push(...analysis.overflow.filter(({ rule }) => isSecret(rule.id)));
    for (const finding of analysis.findings) {
      if (!isSecret(finding.rule.id) || known.size === known.add(keyOf(finding)).size) continue;
      const place = msg`It is not in this file now, but commit ${commit.slice(0, 12)} still holds it.`;
      found.push({ ...finding, message: msg`${finding.message} ${place}` });
    }
  }
  const paths = found.map((finding) => finding.location.path);
  const old = new Set(before && paths.length > 0 ? (await secretsIn(before(), paths)).findings.map(keyOf) : []);
  return {
    findings: found.filter((finding) => !old.has(keyOf(finding))),
    overflow,
    notices: versions.isCut ? [CUT] : [],
    extent: `Searched ${counted(versions.commits, 'commit')} for secrets, in ${counted(files, 'file version')}.`,
  };
}
