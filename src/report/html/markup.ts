/** HTML that is ready to print. Only `html` makes it, so a plain string can never become markup. */
class Markup {
  constructor(readonly source: string) {}
}

export type { Markup };
export type Content = Markup | string | number | false | undefined | readonly Content[];

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === 'object') return content.map(sourceOf).join('');
  if (content === undefined || content === false) return '';
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Tags a template as markup, and escapes each value. Values go between tags or in double-quoted attributes. */
export function html(words: TemplateStringsArray, ...values: readonly Content[]): Markup {
  return new Markup(words.map((text, i) => text.replace(/\n */g, '\n') + sourceOf(values[i])).join(''));
}

/** The first `most` items, and the others behind a count that opens. */
export function foldedList(items: readonly Markup[], most: number): Markup {
  const rest = items.slice(most);
  const fold = rest.length > 0 && html`<details class="more"><summary>${rest.length} more</summary>${rest}</details>`;
  return html`${items.slice(0, most)}${fold}`;
}

export function codeList(items: readonly string[], most: number): Markup {
  return foldedList(
    items.map((item) => html`<code>${item}</code> `),
    most,
  );
}

/** The controls that filter the `item`s of the section round them. `groups` are what the items give as `data-group`. */
export function filterBar(label: string, groups: readonly { id: string; name: string; isOff?: boolean }[]): Markup {
  const boxes = groups.map(({ id, name, isOff }) => {
    return html`<label><input type="checkbox" value="${id}" ${!isOff && html`checked`}> ${name}</label>`;
  });
  return html`<div class="filters" role="search" hidden>
    <input type="search" placeholder="${label}" aria-label="${label}">${boxes}<output></output></div>`;
}
