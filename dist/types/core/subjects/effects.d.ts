import type { Message } from '../../text/message.js';
import type { Located, MappedText, Span } from '../../text/span.js';
import type { InventoryPackage } from '../result.js';
import type { Step } from '../step.js';
import type { EffectKind, ReachedScript } from '../vocabulary.js';
import type { CommandSubject, Language } from './commands.js';
export type PersistencePlace = 'start-up' | 'schedule' | 'login' | 'git-hook' | 'agent-settings' | 'agent-memory';
export interface Effect {
    readonly kind: EffectKind;
    readonly span: Span;
    /** A clause that starts with a verb: "downloads code from get.example and runs it". */
    readonly detail: Message;
    readonly host?: string;
    /** Every address that it may use, in full, proxies included. What is unknown is written `$NAME` or `...`. */
    readonly addresses?: readonly string[];
    /** What else tells it from another effect at the same place: all that it sends, or what a second pass found. */
    readonly evidence?: readonly string[];
    /** For `sends-data`: what goes is a file's contents. */
    readonly carriesFile?: boolean;
    /** For `persists`. */
    readonly place?: PersistencePlace;
    /** The form that ordinary set-up work takes: a well-known installer, a release archive, a line that extends PATH. */
    readonly routine?: boolean;
    /** The flow is an estimate, or the receiver may be the user's own choice, so harm is possible but not shown. */
    readonly isDoubtful?: boolean;
    /** The starts of the words by which a description of the code would own up to it. */
    readonly topics?: readonly string[];
    /** The description of the skill or server has one of those words. */
    readonly isDisclosed?: boolean;
    /** It is what the script is for, by its description or README, or it only looks a setting up. */
    readonly isExpected?: boolean;
    /** No service's client has a use for it, so a server that does it must say so. */
    readonly needsDisclosure?: boolean;
    /** It lies in a module of a server that has no tools. For `oversteps`, no tool is seen to call it either. */
    readonly isAside?: boolean;
    /** For `runs-download`: the file was checked against a digest that the repository holds, so it cannot change. */
    readonly verified?: boolean;
    /** It happens in a container that the command starts, and that has no way out. */
    readonly contained?: boolean;
    /** The places that lead up to `span`, in order. */
    readonly steps?: readonly Step[];
}
/** A branch that a program takes for one of `words` among its arguments. */
export interface Subcommand {
    readonly words: readonly string[];
    /** Every word that the same variable is compared with. */
    readonly among: ReadonlySet<string>;
    /** The arguments are seen to reach the test, and none of `words` is their default. */
    readonly isArgument: boolean;
}
/** More code that some code starts. The chain follower resolves it; analysers never read files. */
export type Launch = {
    readonly span: Span;
    /** For a lasting change: the branches that it lies in, and whether it is only a guess that it is made. */
    readonly subcommands?: readonly Subcommand[];
    readonly isDoubtful?: boolean;
} /** With `handsOn`, its `"$@"` is the launching script's arguments. */ & ({
    readonly type: 'code';
    readonly language: Language;
    readonly text: MappedText;
    readonly handsOn?: boolean;
}
/** `path` is relative to the working folder, or to the launching script's when `besideScript` is set. */
 | {
    readonly type: 'file';
    readonly path: string;
    readonly besideScript?: boolean;
    readonly language?: Language;
    /** It is read, and not run. */
    readonly isDocument?: boolean;
}
/** It prints a sentence. */
 | {
    readonly type: 'printed';
    readonly value: string;
}
/** It saves what it finds at `address` under a name that is no data file's. */
 | {
    readonly type: 'saved';
    readonly path: string;
    readonly address: string;
}
/** It takes from outside its own text a whole command, some code or a part of either, an address for the credentials in `known`, or data for the hosts there. */
 | {
    readonly type: 'given';
    readonly use: 'shell' | 'code' | 'part' | 'address' | 'data';
    readonly variables: readonly string[];
    readonly takesArguments: boolean;
    readonly known: readonly string[];
});
/** A sentence that a command prints, or a document of the repository. */
export type Printed = Located<string> | {
    readonly path: string;
};
/** What one piece of code does by itself. Every language's analyser gives this. */
export interface Behaviour {
    readonly effects: readonly Effect[];
    readonly launches: readonly Launch[];
    readonly hosts: readonly string[];
    /** Set when the code could not be analysed in full. */
    readonly problem?: {
        readonly span: Span;
        readonly reason: Message;
    };
}
export interface StartedPackage extends InventoryPackage {
    readonly span: Span;
}
/** A command followed to its end. */
export interface ExecutionSubject {
    readonly kind: 'execution';
    readonly command: CommandSubject;
    /** The command as one would type it. */
    readonly line: string;
    /** Each with its steps from the command onwards. */
    readonly effects: readonly Effect[];
    readonly scripts: readonly ReachedScript[];
    readonly hosts: readonly string[];
    readonly packages: readonly StartedPackage[];
}
export type EffectSubjects = ExecutionSubject;
