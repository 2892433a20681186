import type { Located, MappedText, Span } from '../text/span.js';
/** One tree for JSON, YAML, TOML and dotenv. A repeated key stays as a second entry. */
export type DataNode = MapNode | ListNode | ScalarNode;
export interface MapNode {
    readonly type: 'map';
    readonly span: Span;
    readonly entries: readonly DataEntry[];
}
export interface DataEntry {
    readonly key: Located<string>;
    readonly value: DataNode;
}
export interface ListNode {
    readonly type: 'list';
    readonly span: Span;
    readonly items: readonly DataNode[];
}
export interface ScalarNode {
    readonly type: 'scalar';
    readonly span: Span;
    readonly value: string | number | boolean | null;
}
export type DataFormat = 'json' | 'json5' | 'yaml' | 'toml' | 'dotenv';
export interface SyntaxProblem {
    readonly kind: 'syntax' | 'ambiguous' | 'too-deep' | 'too-large';
    readonly span: Span;
    readonly reason: string;
}
export interface Parsed {
    /** As much as could be recovered, even when there is a problem. */
    readonly root: DataNode | undefined;
    /** For YAML, each document of the stream. */
    readonly documents?: readonly DataNode[];
    readonly problem?: SyntaxProblem;
}
export interface Frontmatter {
    /** The text between the fences. */
    readonly source: MappedText;
    readonly data: MapNode;
    /** A tag after the opening fence, as in `---js`, which some loaders evaluate. */
    readonly language?: Located<string>;
    /** Set when the block is not strict YAML. `data` then holds what a lenient agent would read. */
    readonly problem?: SyntaxProblem;
    /** Set when `data` may lack something that an agent would read. */
    readonly unread?: SyntaxProblem;
    /** Offset of the body in the file. */
    readonly bodyStart: number;
}
type Nodes = DataNode | readonly DataNode[] | undefined;
export declare function entriesOf(nodes: Nodes): DataEntry[];
/** A list's items; anything else counts as a list of itself, since agents often accept both. */
export declare function itemsOf(nodes: Nodes): DataNode[];
/**
 * Every entry at a dotted path, in file order, repeats included. `*` stands for any one key.
 * `a.b` finds both a nested key and a literal "a.b", as VS Code writes them.
 */
export declare function selectEntries(nodes: Nodes, path: string): DataEntry[];
export declare function select(nodes: Nodes, path: string): DataNode[];
/** The value that wins when a key repeats: the last. */
export declare function get(nodes: Nodes, path: string): DataNode | undefined;
/** A scalar as text; numbers and booleans too. */
export declare function textOf(node: DataNode | undefined): Located<string> | undefined;
/** The scalars among `nodes`, and in those that are lists. */
export declare function textsOf(nodes: Nodes): Located<string>[];
/** Reads every spelling of a boolean that some agent accepts. */
export declare function flagOf(node: DataNode | undefined): boolean | undefined;
/** `root` and everything below it, parents first. A node that aliases share comes once. */
export declare function descendants(root: DataNode | undefined): DataNode[];
/** From the key to the end of a scalar value; for a collection, the key alone, which keeps the region short. */
export declare function entrySpan({ key, value }: DataEntry): Span;
export {};
