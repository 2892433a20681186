/** What holds for a fetch whose address someone other than the user chose. It holds after each redirect too. */
export interface FetchRules {
    /** Each `HOST` or `HOST:PORT` that the user named. These may be private. */
    readonly hosts?: readonly string[];
    /** Ask no other host, and look up no other name. A package comes from the user's own registry in any case. */
    readonly onlyHosts?: boolean;
    /** In place of the limits on one download. */
    readonly limits?: {
        readonly bytes: number;
        readonly seconds: number;
        readonly silentSeconds: number;
    };
}
