import { basename } from 'node:path';
import { ADAPTERS } from '../agents/index.js';
import type { TargetOptions } from '../sources/target.js';
import { Classifier } from './classifier.js';

/** The little that opening a single file needs to know about agents. */
export const AGENT_PATHS: TargetOptions = {
  isReadByName: (path) =>
    new Classifier(ADAPTERS, path.split(/[/\\]/).slice(0, -1)).claimsOn(basename(path)).length > 0,
  isConfigFolder: (name) => new Classifier(ADAPTERS, []).isConfigFolder(name),
};
