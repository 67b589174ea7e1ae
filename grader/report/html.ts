/** Text that is already markup. Only `html` makes it, so a plain string is always escaped. */
export interface Markup {
  readonly markup: string;
}

type Value = string | number | Markup | readonly Value[];

export function html(literals: TemplateStringsArray, ...values: Value[]): Markup {
  return { markup: String.raw({ raw: literals }, ...values.map(toMarkup)) };
}

function toMarkup(value: Value): string {
  if (typeof value !== 'object') {
    return String(value).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
  }
  return 'markup' in value ? value.markup : value.map(toMarkup).join('');
}
