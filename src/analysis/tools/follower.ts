import { defineFollower, type Follower } from '../../core/context.js';
import type { ToolSubject } from '../../core/subjects/tools.js';

const offered = (): ToolSubject[] => [];

/** A description is judged against all the tools of its server, so not before the walk has ended. */
export const TOOL_FOLLOWERS: readonly Follower[] = [
  defineFollower({ on: 'tool', follow: (tool, context) => void context.state(offered).push(tool) }),
  defineFollower({
    on: 'loaded-paths',
    async follow(_, context) {
      const tools = context.state(offered).splice(0);
      if (tools.length > 0) (await import('./servers.js')).emitOrders(tools, context);
    },
  }),
];
