import { type DataEntry, type DataNode, entriesOf, type MapNode, select, textOf, textsOf } from '../../core/data.js';

const WITH_DEFAULT = /^\$\{\w{1,200}:?-([^{}]{0,2000})\}$/;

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
