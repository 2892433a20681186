export interface Entry {
    readonly path: string;
    /** `special` is a FIFO, socket or device, which is never opened. */
    readonly kind: 'file' | 'folder' | 'link' | 'special' | 'submodule';
    /** What a link holds, unresolved. */
    readonly target?: string;
    /** What git records for a submodule, which is a `folder` where it is checked out. */
    readonly commit?: string;
}
export interface Chunk {
    readonly bytes: Buffer;
    /** Of the whole file. */
    readonly size: number;
    readonly executable: boolean;
}
/** Any input: a folder, git objects or an archive. Both methods may throw, and neither follows a link. */
export interface Tree {
    /** Names of the folders that lead to the root, so that a scan of `.claude` itself recognises its files. */
    readonly location: readonly string[];
    /** The entries directly in `folder`, sorted by path. */
    list(folder: string): readonly Entry[];
    read(entry: Entry, offset: number, length: number): Chunk;
}
