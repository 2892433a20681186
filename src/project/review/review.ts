import { REVIEW_RULES } from '../../../rules/review/index.js';
import { VENDORS } from '../../agents/index.js';
import { Repository } from '../../core/repository.js';
import type { ReviewSummary } from '../../core/result.js';
import type { Tree } from '../../core/tree.js';
import type { Sanitiser } from '../../report/sanitiser.js';
import type { Scope } from '../../scan/discovery.js';
import { Dispatcher } from '../../scan/dispatcher.js';
import type { Overflow, RawFinding } from '../../scan/findings.js';
import { counted, listed } from '../../text/message.js';
import { compareText } from '../../text/paths.js';
import type { Change } from '../check/change.js';
import { liesIn } from '../check/ignored.js';
import { AnswerCache } from './cache.js';
import { materialOf, type Unit, usesOf } from './material.js';
import type { ReviewOptions } from './options.js';
import { INSTRUCTIONS } from './prompt.js';
import { type Baseline, Planner, type Request } from './requests.js';
import { commandReviewer } from './reviewers/command.js';
import type { Reviewer } from './reviewers/reviewer.js';
import { Session } from './session.js';
import { type ReviewSettings, settingsFrom } from './settings.js';

export interface ReviewTarget extends Scope {
  readonly tree: Tree;
  /** Where the tree is on disk, if it is. */
  readonly folder?: string;
  /** The report's. It learns the secrets that the review comes upon. */
  readonly sanitiser: Sanitiser;
  readonly change?: Change;
}

export interface Review {
  readonly findings: readonly RawFinding[];
  readonly overflow: readonly Overflow[];
  readonly notices: readonly string[];
  readonly summary: ReviewSummary;
}

/** Each vendor's SDK is a part of its own, loaded only here. */
async function reviewerFor(settings: ReviewSettings, { folder, paths }: ReviewTarget): Promise<Reviewer | undefined> {
  if (settings.dryRun) return undefined;
  if (settings.command !== undefined) return commandReviewer(settings.command, folder, !paths);
  if (settings.api === 'anthropic') return (await import('./reviewers/anthropic.js')).anthropicReviewer(settings);
  return (await import('./reviewers/openai.js')).openaiReviewer(settings);
}

async function baselineOf({ change, paths, excludes, sanitiser }: ReviewTarget): Promise<Baseline | undefined> {
  const repository = change?.before();
  if (!change || !repository) return undefined;
  const material = await materialOf(repository, { paths, excludes });
  for (const secret of material.secrets) sanitiser.addSecret(secret);
  const uses = new Set(material.units.flatMap(({ files }) => files.flatMap((file) => usesOf(file, material))));
  const changed = new Set(change.paths);
  return { repository, uses, isChanged: (path) => liesIn(changed, path) };
}

/** Which files the model has read, and which it has not. */
class Tally {
  readonly binary: string[] = [];
  readonly #sent = new Map<Unit, Set<string>>();
  readonly #problems = new Map<string, string>();

  add(unit: Unit, paths: readonly string[], problem: string | undefined): void {
    const sent = this.#sent.get(unit) ?? new Set();
    this.#sent.set(unit, sent);
    for (const path of paths) {
      sent.add(path);
      if (problem && !this.#problems.has(path)) this.#problems.set(path, problem);
    }
  }

  summary(units: readonly Unit[], sanitiser: Sanitiser): Pick<ReviewSummary, 'reviewed' | 'unreviewed'> {
    const shown = (paths: Iterable<string>): string[] =>
      Array.from(paths, (path) => sanitiser.path(path)).sort(compareText);
    const reviewed = units.flatMap((unit) => {
      const files = shown([...(this.#sent.get(unit) ?? [])].filter((path) => !this.#problems.has(path)));
      const { kind, name, path } = unit;
      return files.length > 0 ? [{ kind, name: sanitiser.value(name), path: sanitiser.path(path), files }] : [];
    });
    const unreviewed = [...this.#problems]
      .sort(([a], [b]) => compareText(a, b))
      .map(([path, reason]) => ({ path: sanitiser.path(path), reason: sanitiser.value(reason) }));
    return { reviewed, unreviewed };
  }
}

async function review(settings: ReviewSettings, target: ReviewTarget): Promise<Review> {
  const { paths, excludes, sanitiser } = target;
  const repository = new Repository(target.tree);
  const material = await materialOf(repository, { paths, excludes });
  for (const secret of material.secrets) sanitiser.addSecret(secret);
  const planner = new Planner(repository, material, sanitiser.masker, await baselineOf(target));
  const cache = new AnswerCache(target.folder);
  const session = new Session(settings, await reviewerFor(settings, target), cache, sanitiser.masker);
  const dispatcher = new Dispatcher(REVIEW_RULES, [], VENDORS);
  const tally = new Tally();

  // Planned as they are needed, so that only a few units' text is in memory.
  function* requests(): Generator<[Unit, Request]> {
    for (const [done, unit] of material.units.entries()) {
      settings.onProgress?.(done, material.units.length);
      const plan = planner.plan(unit);
      tally.binary.push(...plan.binary);
      for (const [path, reason] of plan.unsent) tally.add(unit, [path], reason);
      for (const request of plan.requests) yield [unit, request];
    }
  }
  const queue = requests();
  const work = async (): Promise<void> => {
    for (const [unit, request] of queue) {
      const { opinions, problem } = await session.read(request);
      for (const opinion of opinions) dispatcher.dispatch(opinion);
      const read = request.sections.flatMap(({ path, part }) => (part === 'context' ? [] : path));
      tally.add(unit, read, problem);
    }
  };
  await Promise.all(Array.from({ length: settings.jobs }, work));

  const { reviewed, unreviewed } = tally.summary(material.units, sanitiser);
  const { dryRun, budget } = settings;
  const notices = [
    tally.binary.length > 0 &&
      `No model can read ${counted(tally.binary.length, 'binary file')}: ${listed(tally.binary)}.`,
    cache.problem && `The review's answers are not cached, since ${cache.problem}.`,
    dryRun && session.usage.tokens > budget && `The review would pass its budget of ${counted(budget, 'token')}.`,
  ];
  return {
    findings: dispatcher.findings.findings(),
    overflow: dispatcher.findings.overflow(),
    notices: notices.filter((notice) => typeof notice === 'string'),
    summary: {
      status: dryRun ? 'dry-run' : unreviewed.length > 0 ? 'unfinished' : 'finished',
      model: sanitiser.remark(settings.model),
      reviewed,
      unreviewed,
      ...session.usage,
      preview: dryRun ? { instructions: INSTRUCTIONS, prompts: session.prompts } : undefined,
    },
  };
}

/** Checks the options at once, so that a mistake in them costs no scan. */
export function prepareReview(options: ReviewOptions): (target: ReviewTarget) => Promise<Review> {
  const settings = settingsFrom(options);
  return (target) => review(settings, target);
}
