/** The scripts of package.json that an install runs, each with its `pre` and `post`. */
export const INSTALL_SCRIPTS: readonly string[] = [
  'install',
  'prepublish',
  'prepare',
  'dependencies',
  'pnpm:devPreinstall',
];

/** What npm, pnpm and Yarn leave in a `node_modules` that they filled. */
export const INSTALL_MARKS = ['.package-lock.json', '.modules.yaml', '.yarn-integrity', '.yarn-state.yml'];
