import {
  type DataEntry,
  type DataNode,
  entriesOf,
  get,
  itemsOf,
  type MapNode,
  select,
  textOf,
  textsOf,
} from '../../core/data.js';
import type { Repository } from '../../core/repository.js';
import { parseFile } from '../../syntax/document.js';
import { folderOf, joinPath } from '../../text/paths.js';

const WITH_DEFAULT = /^\$\{\w+:?-([^{}]*)\}$/;

/** A service's `environment`, written as a mapping or as a list. `${NAME:-value}` counts as its default. */
export function environmentOf(service: DataNode): MapNode {
  const environment = select(service, 'environment');
  const listed = textsOf(environment).map(({ value, span }): DataEntry => {
    const [name = '', ...rest] = value.split('=');
    return {
      key: { value: name, span },
      value: { type: 'scalar', span, value: rest.length > 0 ? rest.join('=') : null },
    };
  });
  const entries = [...listed, ...entriesOf(environment)].map(({ key, value }): DataEntry => {
    const fallback = WITH_DEFAULT.exec(textOf(value)?.value ?? '')?.[1];
    return { key, value: fallback ? { type: 'scalar', span: value.span, value: fallback } : value };
  });
  return { type: 'map', span: service.span, entries };
}

/** The same, after those of its `env_file`, which they override. */
export function variablesOf(service: DataNode, repository: Repository): MapNode {
  const paths = itemsOf(select(service, 'env_file')).flatMap((item) => textOf(get(item, 'path') ?? item)?.value ?? []);
  const files = new Set(
    paths.flatMap((path) => repository.peek(joinPath(folderOf(service.span.file.path), path)) ?? []),
  );
  const inherited = [...files].flatMap((file) => entriesOf(parseFile(file, 'dotenv').root));
  return { type: 'map', span: service.span, entries: [...inherited, ...environmentOf(service).entries] };
}
