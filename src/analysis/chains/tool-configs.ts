import { isOnlyListed } from '../../core/subjects/timing.js';
import { lazy } from '../../text/lazy.js';
import { joinPath, nameOf } from '../../text/paths.js';
import type { Call } from '../shell/call.js';
import { treePath } from '../shell/paths.js';
import { languageOf } from '../shell/shebang.js';
import type { Chain } from './chain.js';
import { isWorthAnalysing } from './code-strings.js';
import { filesBelow } from './folders.js';

const JAVASCRIPT_TOOLS = `eslint prettier stylelint commitlint lint-staged jest vitest vite webpack rollup tsup next nuxt astro
  playwright cypress babel postcss tailwindcss`;

/** The code that a tool loads from the working folder by itself. */
const configs = lazy(
  () =>
    new Map<string, RegExp>([
      ...JAVASCRIPT_TOOLS.split(/\s+/).map((tool): [string, RegExp] => [
        tool,
        new RegExp(
          `^(?:${tool.replace('css', '(?:css)?').replace('vitest', 'vite(?:st)?')}\\.config|\\.${tool}rc)\\.[cm]?[jt]s$`,
        ),
      ]),
      ['mocha', /^\.mocharc\.c?js$/],
      ['gulp', /^gulpfile\.[cm]?[jt]s$/i],
      ['grunt', /^gruntfile\.c?js$/i],
      ['pytest', /^conftest\.py$/],
      ['nox', /^noxfile\.py$/],
      ['invoke', /^tasks\.py$/],
      ['rake', /^rakefile(?:\.rb)?$/i],
      ['cargo', /^build\.rs$/],
    ]),
);

export function runToolConfigs(call: Call, chain: Chain): void {
  const pattern = configs().get(call.name);
  const folder = pattern && treePath(call.scope.folder);
  if (folder === undefined) return;
  const tests = call.name === 'pytest' ? ['tests', 'test'].map((name) => joinPath(folder, name)) : [];
  for (const path of [...filesBelow(folder, false, chain), ...tests.flatMap((at) => filesBelow(at, true, chain))]) {
    if (!pattern?.test(nameOf(path)) || chain.hasReached(path)) continue;
    if (isOnlyListed(chain.command) && !isWorthAnalysing(path, chain.context)) continue;
    chain.runFiles([path], { ...call, args: [] }, languageOf(path)?.dialect ?? 'other');
  }
}
