/** Whether `piece` lies at `offset` in `name`. A `?` in it stands for any character. */
function fitsAt(name: string, piece: string, offset: number): boolean {
  for (let i = 0; i < piece.length; i++) if (piece[i] !== name[offset + i] && piece[i] !== '?') return false;
  return true;
}

/**
 * Matches whole names against a pattern with `*` and `?`, without backtracking. For that, a `?` between two stars may
 * match more than one character. Glob libraries miss names that hold a line break.
 */
export function globMatcher(pattern: string): (name: string) => boolean {
  const [first = '', ...rest] = pattern.split('*');
  const last = rest.pop();
  if (last === undefined) return (name) => name.length === first.length && fitsAt(name, first, 0);
  const inner = rest.flatMap((piece) => piece.split('?')).filter(Boolean);
  return (name) => {
    const end = name.length - last.length;
    if (end < first.length || !fitsAt(name, first, 0) || !fitsAt(name, last, end)) return false;
    let at = first.length;
    for (const piece of inner) {
      at = name.indexOf(piece, at);
      if (at === -1) return false;
      at += piece.length;
    }
    return at <= end;
  };
}
