import { followVariables } from '../agents/shared/variables.js';
import { CODE_FOLLOWERS } from '../analysis/code/followers.js';
import { gitFolderFollower, lfsPointerFollower } from '../analysis/git/follower.js';
import { SECRET_FOLLOWERS } from '../analysis/secrets/followers.js';
import { SKILL_FOLLOWERS } from '../analysis/skills/identity.js';
import { TOOL_FOLLOWERS } from '../analysis/tools/follower.js';
import { UNICODE_FOLLOWERS } from '../analysis/unicode/followers.js';
import { YAML_FOLLOWERS } from '../analysis/yaml/followers.js';
import { type Follower, lazyFollower } from '../core/context.js';
import { watchingSubmodules } from './submodules.js';

const prose = () => import('../analysis/prose/follower.js');
const proseFollower = lazyFollower('instructions', async () => (await prose()).followProse);

export const FOLLOWERS: readonly Follower[] = [
  ...watchingSubmodules(
    lazyFollower('command', async () => (await import('../analysis/chains/command-follower.js')).followCommand),
  ),
  lazyFollower(
    'environment',
    async () => (await import('../analysis/chains/environment-follower.js')).followEnvironment,
  ),
  followVariables,
  gitFolderFollower,
  lfsPointerFollower,
  proseFollower,
  lazyFollower('skill', async () => (await import('../analysis/prose/reach.js')).followBundledDocuments),
  {
    ...lazyFollower('execution', async () => (await import('../analysis/prose/commands/scripts.js')).followUploads),
    prefilter: (subject) => subject.kind === 'execution' && subject.hosts.length > 0,
  },
  ...CODE_FOLLOWERS,
  ...SECRET_FOLLOWERS,
  ...SKILL_FOLLOWERS,
  ...TOOL_FOLLOWERS,
  ...UNICODE_FOLLOWERS,
  ...YAML_FOLLOWERS,
];

/** The followers of a scan that judges the prose of `paths` alone. Other prose is read only for the files that it loads. */
export function followersJudging(paths: readonly string[]): Follower[] {
  const judged = new Set(paths);
  const reachOnly = lazyFollower('instructions', async () => {
    const { followProse, followReach } = await prose();
    return (source, context) => {
      const isJudged =
        ['tool-description', 'output'].includes(source.origin) || judged.has(source.text.spanOf(0, 0).file.path);
      (isJudged ? followProse : followReach)(source, context);
    };
  });
  return FOLLOWERS.map((follower) => (follower === proseFollower ? reachOnly : follower));
}
