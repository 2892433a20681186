import type { Context } from '../../core/context.js';
import type { ToolSubject } from '../../core/subjects/tools.js';
import { grouped } from '../../text/group.js';
import { type MappedText, wholeSpan } from '../../text/span.js';
import { isVerb, nameKey, type Server, wordsOf } from './mentions.js';
import { orderIn } from './orders.js';

/** Clients and gateways put a server's name before its tools' names, and descriptions use either form, or swap verb and noun. */
function withoutPrefixes(name: string): string[] {
  const words = wordsOf(name.slice(0, 128));
  if (words.length === 2) return [name, words.toReversed().join('')];
  return [name, ...words.slice(1, -1).map((_, i) => words.slice(i + 1).join(''))];
}

function serverOf(tools: readonly ToolSubject[]): Server {
  return {
    tools: new Set(tools.flatMap(({ names }) => names.flatMap(withoutPrefixes)).map(nameKey)),
    wholeNames: new Set(tools.flatMap(({ names }) => names.map(nameKey))),
    parameters: new Set([...new Set(tools.flatMap(({ parameters }) => parameters))].map(nameKey)),
    prefixes: new Set(
      tools
        .flatMap(({ names }) => names.map(wordsOf))
        .flatMap(([first, next]) => (first && !isVerb(first) && isVerb(next) ? first : [])),
    ),
    isWhole: tools[0]?.listing !== undefined,
  };
}

/** Source code may define one tool in several steps, and use one description for several tools. */
function descriptionsOf(tools: readonly ToolSubject[]): Iterable<[MappedText, Set<string>]> {
  const byPlace = new Map<string, [MappedText, Set<string>]>();
  for (const { names, descriptions } of tools) {
    const keys = names.slice(0, 4).flatMap(withoutPrefixes).map(nameKey);
    for (const text of descriptions) {
      const { file, end } = wholeSpan(text);
      const place = `${end} ${file.path}`;
      const entry = byPlace.get(place) ?? [text, new Set()];
      for (const key of keys) entry[1].add(key);
      byPlace.set(place, entry);
    }
  }
  return byPlace.values();
}

export function emitOrders(all: readonly ToolSubject[], context: Context): void {
  for (const tools of grouped(all, ({ listing = '' }) => listing).values()) {
    const server = serverOf(tools);
    for (const [description, own] of descriptionsOf(tools)) {
      const order = orderIn(description, own, server);
      if (order) context.emit({ kind: 'tool-order', ...order });
    }
  }
}
