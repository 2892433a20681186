// The bundle's root. Each entry point in dist/ calls into it, and only that part is evaluated.
export async function cli(threadScript: string): Promise<void> {
  await (await import('./cli/main.js')).main(threadScript);
}

export async function thread(): Promise<void> {
  (await import('./threads/serve.js')).serve((await import('./analysis/prose/judge.js')).judging);
}

export async function action(): Promise<void> {
  await (await import('./action/main.js')).main();
}

export function library(): typeof import('./index.js') {
  return require('./index.js');
}
