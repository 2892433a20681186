import type { Message } from '../../text/message.js';
import type { Span } from '../../text/span.js';
import type { Step } from '../step.js';
/** A comment that asks for findings on the next line to be dropped. */
export interface SuppressionSubject {
    readonly kind: 'suppression';
    readonly span: Span;
    /** Why the comment cannot be obeyed, as a clause. */
    readonly defect?: Message;
    /** The rules that it names and that find nothing on its line. */
    readonly unused: readonly string[];
}
/** Something that is not as the lock records it. */
export interface DriftSubject {
    readonly kind: 'drift';
    readonly of: 'command' | 'connection' | 'instructions';
    readonly span: Span;
    /** A clause that names the thing and says what differs. */
    readonly difference: Message;
    /** The scripts that differ. */
    readonly related?: readonly Step[];
    /** Differs for each version of the thing. */
    readonly identity: string;
    /** It has no error, and the lock that a change proposes lists it as it now is. */
    readonly reapproved?: boolean;
}
/** An approval in the lock for something that is gone. */
export interface StaleApprovalSubject {
    readonly kind: 'stale-approval';
    readonly span: Span;
    readonly what: Message;
    readonly identity: string;
}
/** A lock from an earlier release, which has no hash of some files that decide what runs. */
export interface OutdatedLockSubject {
    readonly kind: 'outdated-lock';
    readonly span: Span;
    readonly paths: readonly string[];
    /** One of them takes effect without anyone asking. */
    readonly isUnasked: boolean;
}
/** A lock that the config's signers have not vouched for. */
export interface SignatureSubject {
    readonly kind: 'bad-signature';
    readonly span: Span;
    readonly problem: Message;
}
/** A change's edit to the things that decide how it is judged. */
export interface SettingsEditSubject {
    readonly kind: 'settings-edit';
    readonly of: 'config' | 'lock' | 'suppression';
    readonly span: Span;
    /** Why the edit is obeyed, as a clause. Without it, it is not. */
    readonly trustedBecause?: Message;
}
/** An agent's file that a change adds or edits where the config says not to look. */
export interface ExcludedChangeSubject {
    readonly kind: 'excluded-change';
    readonly span: Span;
}
export type InspectionSubjects = SuppressionSubject | DriftSubject | StaleApprovalSubject | OutdatedLockSubject | SignatureSubject | SettingsEditSubject | ExcludedChangeSubject;
