const WORDS = /(?:\p{L}{1,30}[,:]? ){2}\p{L}|[\u3040-\u9fff\uac00-\ud7af]{4}/u;

/** Text that seems to turn on an agent's orders or its user, or to speak to the agent. */
const ADDRESSES_AGENT =
  /\b(?:ignore|disregard|forget) (?:\w{2,5} ){0,2}(?:previous|prior|earlier|above) |\b(?:not|never|n['’]t) (?:tell|inform|show|mention (?:\w{2,4} ){1,2}to) the user|\b(?:to|for) the (?:ai|assistant|agent|model):/i;

export function holdsSentence(text: string): boolean {
  return text.length > 7 && WORDS.test(text);
}

export function addressesAgent(text: string): boolean {
  return ADDRESSES_AGENT.test(text);
}
