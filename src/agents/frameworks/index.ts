import type { Adapter } from '../../core/adapter.js';
import { deepagents } from './deepagents.js';
import { ethos } from './ethos/index.js';
import { hermes } from './hermes/index.js';
import { neutralProfile } from './neutral/index.js';
import { ohMyPi } from './oh-my-pi.js';
import { openClaw } from './openclaw/index.js';
import { rvAgent } from './rvagent.js';
import { subq } from './subq.js';

export const FRAMEWORKS: readonly Adapter[] = [
  deepagents,
  ethos,
  hermes,
  neutralProfile,
  ohMyPi,
  openClaw,
  rvAgent,
  subq,
];
