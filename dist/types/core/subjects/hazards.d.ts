import type { Message } from '../../text/message.js';
import type { Span } from '../../text/span.js';
/** Each has one rule. The last two are the milder forms of all the others. */
export type DisguiseTechnique = 'tags' | 'variation-selectors' | 'bidi' | 'zero-width-data' | 'split-words' | 'terminal-escape' | 'look-alike-word' | 'look-alike-host' | 'suspicious' | 'stray';
/** A place in an agent's file that a person sees otherwise than the agent reads it. */
export interface DisguiseSubject {
    readonly kind: 'disguise';
    readonly technique: DisguiseTechnique;
    readonly span: Span;
    readonly message: Message;
}
/** YAML that harms whatever loads it. */
export interface YamlHazardSubject {
    readonly kind: 'yaml-hazard';
    /** `in-tests` is any of the others, in test data that no agent loads. */
    readonly hazard: 'alias-bomb' | 'deep-nesting' | 'code-tag' | 'call-tag' | 'executable-frontmatter' | 'in-tests';
    readonly span: Span;
    /** A sentence without its full stop. */
    readonly detail: Message;
}
export type HazardSubjects = DisguiseSubject | YamlHazardSubject;
