import { xmlText } from '@porunai/kit/documents/xml';

/** The address of each call and shape, by the name that a text gives it in backticks. */
export type Links = Map<string, string>;

export function code(text: string): string {
  return `<code>${xmlText(text)}</code>`;
}

export function inline(text: string, links: Links): string {
  return text
    .split('`')
    .map((part, at) => {
      if (at % 2 === 0) return xmlText(part);
      return links.has(part) ? `<a href="${links.get(part)}">${code(part)}</a>` : code(part);
    })
    .join('');
}

/** The little Markdown that the declarations use: paragraphs, lists and backticks. */
export function prose(text: string | undefined, links: Links): string {
  const blocks = (text?.split('\n\n') ?? []).map((block) => {
    if (!block.startsWith('- ')) return `<p>${inline(block, links)}</p>`;
    const items = block.split('\n').map((line) => `<li>${inline(line.slice(2), links)}</li>`);
    return `<ul>${items.join('')}</ul>`;
  });
  return blocks.join('');
}
