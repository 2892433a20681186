import { type Message } from '../text/message.js';
export interface Agent {
    /** Public and stable, as in `claude-code`. */
    readonly id: string;
    readonly name: string;
}
export declare function agentNames(agents: readonly Agent[]): Message;
