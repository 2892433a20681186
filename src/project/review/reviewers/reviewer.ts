export interface Reply {
  readonly text: string;
  /** Why the text is no answer, as a clause. */
  readonly problem?: string;
  /** As the endpoint counted them. */
  readonly tokens?: number;
}

/** Puts one prompt to a model, after the instructions. It rejects when no reply comes. */
export type Reviewer = (prompt: string, signal: AbortSignal) => Promise<Reply>;

export const REFUSED = 'the model refused';
export const CUT_OFF = 'the answer was cut off';
export const TOO_LONG = 'the reply is too long';
