import type { SourceFile } from '../../text/source-file.js';
import type { Located, Span } from '../../text/span.js';
import type { Agent } from '../agent.js';
import type { Frontmatter } from '../data.js';
export interface SkillSubject {
    readonly kind: 'skill';
    readonly file: SourceFile;
    readonly frontmatter: Frontmatter | undefined;
    readonly name: Located<string> | undefined;
    /** The folder's name as the agent sees it, which for a linked skill is the link's. */
    readonly folderName: string;
    /** Each path under which an agent finds the skill; more than one when links lead to it. */
    readonly loadedAs: readonly {
        readonly path: string;
        readonly root: string;
        readonly agents: readonly Agent[];
    }[];
    readonly allowedTools: readonly Located<string>[];
    readonly agents: readonly Agent[];
    readonly root: string;
}
/** What comparing skills needs, without their files, so that thousands can be kept to the end of a scan. */
export interface SkillIdentitySubject {
    readonly kind: 'skill-identity';
    /** The folder's, when the frontmatter gives none. */
    readonly name: string;
    readonly folderName: string;
    readonly span: Span;
    /** Two skills of one name clash when they share any of these. */
    readonly namespaces: readonly string[];
    readonly content: () => SkillContent;
}
export interface SkillContent {
    readonly digest: string;
    /** A sample of the checksums of the body's lines. */
    readonly sketch: readonly number[];
    /** The files of other skills that it names. */
    readonly pointers: readonly string[];
}
export type SkillSubjects = SkillSubject | SkillIdentitySubject;
