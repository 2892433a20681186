import table from './words.yml';

type WordList =
  | 'placeholders'
  | 'stockPasswords'
  | 'published'
  | 'notCredentials'
  | 'mentions'
  | 'identifiers'
  | 'testFolders'
  | 'testWords'
  | 'testKeyWords'
  | 'reportSigns'
  | 'showWords'
  | 'localWords'
  | 'keyFileWords'
  | 'fakeWords'
  | 'ownWords'
  | 'localServices'
  | 'resources'
  | 'tokenResources'
  | 'idPrefixes'
  | 'dependencyFolders'
  | 'scanners'
  | 'conversationFolders'
  | 'conversationFiles';

export const WORDS = table as Readonly<Record<WordList, readonly string[]> & { developmentAccounts: string }>;

/** The words of a name or path in lower case: `apiKey`, `API_KEY` and `api-key` give the same two. */
export function wordsIn(name: string): string[] {
  return name.match(/[A-Z]?[a-z][a-z0-9]*|[A-Z0-9]+(?![a-z])/g)?.map((word) => word.toLowerCase()) ?? [];
}
