import type { Message } from '../../text/message.js';
import type { Located, Span } from '../../text/span.js';
import type { Agent } from '../agent.js';
import type { Step } from '../step.js';
/** One axis of a profile, with the line that says so. Without `source` it is the framework's default. */
export interface Fact<T> {
    readonly value: T;
    /** Its message is a clause without a full stop, as in "approvals are off". */
    readonly source?: Step;
    /** Further lines that it rests on, such as the route from a channel to the agent. */
    readonly also?: readonly Step[];
}
export type BreachKind = 'privileged' | 'docker-socket'
/** The host's root, or a system folder or device that amounts to it. */
 | 'host-root' | 'host-home' | 'credential-mount' | 'host-network'
/** The host's process, IPC, user, UTS or cgroup namespace. */
 | 'host-namespace' | 'capability'
/** seccomp, AppArmor or SELinux is switched off. */
 | 'unconfined';
/** A mount or privilege that opens a container to its host. The message starts with a verb: "runs privileged". */
export interface Breach extends Step {
    readonly kind: BreachKind;
}
export type Approval = 'on' | 'off' | 'invalid';
/** `attested` is a sandbox that declares all nine confinement properties, with nothing to contradict them. */
export type Backend = 'host' | 'sandbox' | 'attested';
/** Who can start a turn besides the person at the terminal. `unattended` is a schedule. */
export type Ingress = 'none' | 'unattended' | 'known-senders' | 'open';
/** Any framework's settings as approval x shell x backend x ingress. */
export interface ProfileSubject {
    readonly kind: 'profile';
    readonly name: string;
    readonly agents: readonly Agent[];
    /** Where the profile is defined, for findings that rest on defaults alone. */
    readonly definition: Step;
    readonly approval: Fact<Approval>;
    readonly shell: Fact<boolean>;
    readonly backend: Fact<Backend>;
    readonly ingress: Fact<Ingress>;
    /** What the framework promises for a shell: a strict sandbox, a sandbox unless told otherwise, or nothing. */
    readonly confinement: 'required' | 'default' | 'never-promised';
    /** What opens the sandbox, or the container that the whole agent runs in. */
    readonly breaches?: readonly Breach[];
    /** Whether it can read or write files. Unknown counts as yes. */
    readonly hasFileTools?: boolean;
    /** The operator's own rule that a shell must be sandboxed. */
    readonly sandboxMandate?: Step;
    /** Tools that it is granted although the operator forbids them. */
    readonly forbiddenTools?: readonly {
        readonly tool: Located<string>;
        readonly ban: Step;
    }[];
    /** Whether personal data is removed before the provider sees it. Absent where the framework has no such control. */
    readonly redaction?: Fact<boolean>;
    /** Regular expressions that the framework runs on every message to find what to remove. */
    readonly redactionPatterns?: readonly Located<string>[];
}
/** A port through which an agent is controlled. */
export interface AgentServerSubject {
    readonly kind: 'agent-server';
    readonly agents: readonly Agent[];
    readonly reach: Fact<'loopback' | 'network'>;
    readonly authenticated: Fact<boolean>;
}
/** A line that makes a framework refuse its own configuration. */
export interface RejectedSettingSubject {
    readonly kind: 'rejected-setting';
    readonly agents: readonly Agent[];
    readonly span: Span;
    /** A clause without a full stop. */
    readonly reason: Message;
}
/** A program that a skill has its agent download and install. */
export interface InstallerSubject {
    readonly kind: 'installer';
    readonly url: Located<string>;
    readonly hasChecksum: boolean;
}
/** A project's rule file, apart from its prose. */
export interface RuleFileSubject {
    readonly kind: 'rule-file';
    /** The start of the file. */
    readonly span: Span;
    readonly agents: readonly Agent[];
    /** The setting that puts it into every prompt. */
    readonly alwaysOn?: Span;
    /** Regular expressions that abort the model's reply and have it start again with the rule. */
    readonly triggers: readonly Located<string>[];
    /** Its agent keeps always-on rules, triggers and large rules for the user's own folder. */
    readonly isRestricted: boolean;
}
/** Kept until the scan ends, so it holds on to nothing of its file. */
export interface RuleSizeSubject extends Pick<RuleFileSubject, 'span' | 'agents' | 'isRestricted'> {
    readonly kind: 'rule-size';
    readonly root: string;
    readonly bytes: number;
}
export type ProfileSubjects = ProfileSubject | AgentServerSubject | RejectedSettingSubject | InstallerSubject | RuleFileSubject | RuleSizeSubject;
