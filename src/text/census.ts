// A Unicode-aware regex is slow over plain ASCII, so it is given only the other characters.

const PLAIN_RUN = /[\t\n -~]+/g;

/** The text with one space for each run of printable ASCII, tabs and line feeds. */
export function censusOf(text: string): string {
  return text.replace(PLAIN_RUN, ' ');
}

/** The matches of a global regex that matches no plain ASCII and does not look around. */
export function oddMatchesOf(regex: RegExp, text: string): { run: string; start: number }[] {
  let searched = 0;
  return (censusOf(text).match(regex) ?? []).map((run) => {
    const start = text.indexOf(run, searched);
    searched = start + run.length;
    return { run, start };
  });
}
