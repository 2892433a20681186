let script: string | undefined;

/** Lets a large scan start a second thread, which runs the script at `path`. */
export function allowSecondThread(path: string): void {
  script = path;
}

/** The script, for the first caller only. */
export function takeThreadScript(): string | undefined {
  const path = script;
  script = undefined;
  return path;
}
