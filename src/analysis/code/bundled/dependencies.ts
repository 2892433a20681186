import { defineFollower } from '../../../core/context.js';
import { allMatches } from '../../../text/lex.js';
import { folderOf, nameOf } from '../../../text/paths.js';
import { imitatedDependency } from '../../packages/look-alikes.js';
import { isAuxiliary } from '../auxiliary.js';

/** Each manifest, its installer, and the name in each of its dependencies. */
const MANIFESTS = [
  { file: /^requirements[\w.-]{0,40}\.txt$/, program: 'pip', name: /^[ \t]{0,20}(\w[\w.-]{2,60})/dgm },
  {
    file: /^pyproject\.toml$/,
    program: 'pip',
    name: /"(\w[\w.-]{2,60})(?:\[[\w,-]{1,60}\])? ?[<>=~]=?[ \d]|^ {1,8}"(\w[\w.-]{2,60})",$/dgm,
  },
  {
    file: /^package\.json$/,
    program: 'npm',
    name: /"(\w[\w.-]{2,60})"\s{0,9}:\s{0,9}"(?:[\^~>]{0,1}=?\d|\*"|latest")/dg,
  },
] as const;

function manifestAt(path: string): (typeof MANIFESTS)[number] | undefined {
  const name = nameOf(path);
  return /^(?:req|p[ay])/.test(name) ? MANIFESTS.find(({ file }) => file.test(name)) : undefined;
}

/** An agent installs what a manifest lists. A name that imitates another is followed as the command that installs it. */
export const lookAlikeDependencies = defineFollower({
  on: 'text-file',
  prefilter: ({ file }) => manifestAt(file.path) !== undefined,
  follow({ file }, context) {
    const manifest = manifestAt(file.path);
    if (!manifest || isAuxiliary(file.path, context.repository)) return;
    for (const match of allMatches(manifest.name, file.text)) {
      const [start = 0, end = 0] = match.indices?.[1] ?? match.indices?.[2] ?? [];
      const [name, span] = [file.text.slice(start, end), { file, start, end }];
      if (!imitatedDependency(manifest.program === 'pip' ? 'pypi' : 'npm', name)) continue;
      context.emit({
        kind: 'command',
        origin: 'lifecycle',
        name: 'dependencies',
        span,
        invocation: {
          type: 'argv',
          argv: [
            { value: manifest.program, span },
            { value: 'install', span },
            { value: name, span },
          ],
        },
        trigger: 'request',
        agents: [],
        root: folderOf(file.path),
      });
    }
  },
});
