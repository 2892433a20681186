/** Present where the tree is a user's home folder, and not a project. */
export interface Home {
  /** The tree's path for one that starts at `~`, `$HOME` or the top of the disk. Nothing if it is out of reach. */
  pathOf(written: string): string | undefined;
  /** The same for a folder in which agents look. One for the whole machine may have a stand-in. */
  placeOf(folder: string): string | undefined;
}

/** A file or folder that agents read as if it lay at another path. */
export interface Place {
  readonly path: string;
  readonly seenAs: string;
}
