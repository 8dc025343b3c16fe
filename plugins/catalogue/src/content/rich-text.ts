import type { Block, Span } from '@porunai/domain/api/catalogue/content';
import { isSafeLink } from '@porunai/domain/pages/links';
import { hasAllValues } from '@porunai/domain/settings/placeholders';
import { fill } from '@porunai/domain/i18n/template';
import type { RichNode } from '../entries/stored';

const MARKS = ['bold', 'italic', 'underline', 'strikethrough'] as const;

/** A link that could run a script loses its address and stays as words. */
function spansOf(node: RichNode, link?: string): Span[] {
  if (node.type === 'text')
    return node.text ? [{ text: node.text, marks: MARKS.filter((mark) => node[mark]), link }] : [];
  const own = node.type === 'link' && isSafeLink(node.url ?? '') ? node.url : link;
  return (node.children ?? []).flatMap((child) => spansOf(child, own));
}

/** A list inside a list is flattened. */
function linesOf(node: RichNode): Span[][] {
  return node.type === 'list' ? (node.children ?? []).flatMap(linesOf) : [spansOf(node)];
}

function typeOf({ type, format }: RichNode): Block['type'] {
  if (type === 'list') return format === 'ordered' ? 'numbers' : 'bullets';
  return type === 'heading' || type === 'quote' ? type : 'paragraph';
}

/** Strapi's rich text as the few plain blocks that the shop shows, with the settings filled in. */
export function blocksOf(body: RichNode[] | null, placeholders: Record<string, string>): Block[] {
  return (body ?? []).flatMap((node) => {
    const lines = linesOf(node)
      .filter(
        (spans) =>
          spans.some(({ text }) => text.trim()) &&
          spans.every(({ text }) => hasAllValues(text, placeholders)),
      )
      .map((spans) => spans.map((span) => ({ ...span, text: fill(span.text, placeholders) })));
    return lines.length > 0 ? [{ type: typeOf(node), lines }] : [];
  });
}
