import type { Span } from '../../text/span.js';
import type { Pointer } from '../result.js';
/** An entry of an archive or commit that no folder could hold as it is named. */
export interface IrregularEntrySubject {
    readonly kind: 'irregular-entry';
    readonly problem: 'escapes' | 'through-link' | 'hard-link-outside' | 'duplicate';
    /** Where the entry is listed. */
    readonly span: Span;
    /** The name as it was stored, or the other entry involved. */
    readonly other: string;
}
/** A setting in a repository's own git config whose value git runs. */
export interface GitCommandSubject {
    readonly kind: 'git-command';
    readonly key: string;
    readonly command: string;
    readonly span: Span;
    /** The git commands that start it. */
    readonly startedBy: string;
    /** Whether editors, shell prompts and agents run those commands of their own accord. */
    readonly unasked: boolean;
    /** It starts an installed, well-known tool in the usual way. */
    readonly routine: boolean;
}
/** A script that git would run as a hook. */
export interface GitHookSubject {
    readonly kind: 'git-hook';
    readonly name: string;
    readonly span: Span;
    /** The hook manager that appears to have written it. */
    readonly manager?: string;
}
/** Code or instructions that the target names, and that lie elsewhere. */
export interface PointerSubject extends Pick<Pointer, 'name' | 'source' | 'ref' | 'folder'> {
    readonly kind: 'pointer';
    readonly to: Pointer['kind'];
    readonly span: Span;
    /** Why a fetch of `source` would not give what the agent gets, as a clause. */
    readonly obstacle?: string;
    /** A catalogue's entry for a plugin, as JSON. It stands in for the plugin's manifest, or adds to it. */
    readonly listing?: string;
}
export type SourceSubjects = PointerSubject | IrregularEntrySubject | GitCommandSubject | GitHookSubject;
