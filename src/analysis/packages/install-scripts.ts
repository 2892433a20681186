/** The scripts of package.json that an install runs, each with its `pre` and `post`. */
export const INSTALL_SCRIPTS: readonly string[] = [
  'install',
  'prepublish',
  'prepare',
  'dependencies',
  'pnpm:devPreinstall',
];
