import type { Repository } from '../../core/repository.js';

/** Thousands of files may ask the same of one folder. `most` bounds the memory that large answers hold. */
export function perFolder<T>(
  compute: (folder: string, repository: Repository) => T,
  most = Number.POSITIVE_INFINITY,
): (folder: string, repository: Repository) => T {
  const none = (): Map<string, T> => new Map();
  return (folder, repository) => {
    const answers = repository.state(none);
    const answer = answers.has(folder) ? (answers.get(folder) as T) : compute(folder, repository);
    // A Map keeps its order, so the entry that was used longest ago comes first.
    answers.delete(folder);
    answers.set(folder, answer);
    if (answers.size > most) answers.delete(answers.keys().next().value as string);
    return answer;
  };
}
