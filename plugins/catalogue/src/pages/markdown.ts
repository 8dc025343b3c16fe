import { pathIn, type Language } from '@porunai/domain/i18n/locale';
import { isSafeLink, isShopPath, isWebAddress } from '@porunai/domain/pages/links';
import { hashesIn, picturedBy } from '@porunai/media/service';
import MarkdownIt from 'markdown-it';
import type { SizedImage } from '../entries/repository';

type Token = ReturnType<MarkdownIt['parse']>[number];

export interface RenderedText {
  html: string;
  summary: string;
  image: string | undefined;
}

const SUMMARY_LENGTH = 300;
const SIZES = '(min-width: 860px) 700px, 88vw';

// HTML that an editor types stays text, and so does a link that could run a script.
const markdown = new MarkdownIt({ html: false, breaks: true, linkify: true });
// Strapi's Link button leaves the address for the editor to type, who may leave out the https://.
markdown.normalizeLink = (link) => markdown.utils.lib.mdurl.encode(link.replace(/^(?=www\.)/i, 'https://'));
markdown.validateLink = isSafeLink;
markdown.linkify.set({ fuzzyLink: false });
// A wide table scrolls by itself, also with the keyboard.
markdown.renderer.rules.table_open = () => '<div tabindex="0"><table>';
markdown.renderer.rules.table_close = () => '</table></div>';

/** Two or more lines with a tab after some text, unless that text is the mark of a list. */
const PASTED_TABLE = /^(?:(?![ \t]*(?:[-*]|\d+[.)])\t)\t*[^\n\t]+\t[^\n]*(?:\n|$)){2,}/gm;

/** A list that was copied from Word, and cells from a spreadsheet, come with tabs. */
function withPastedText(text: string): string {
  return text.replace(/^[•·]\t/gm, '- ').replace(PASTED_TABLE, (pasted) => {
    const [head = [], ...rows] = pasted
      .replace(/\n$/, '')
      .split('\n')
      .map((row) => row.replaceAll('|', '\\|').split('\t'));
    const columns = Math.max(head.length, ...rows.map((cells) => cells.length));
    const heads = Array.from({ length: columns }, (_, at) => head[at] ?? '');
    const lines = [heads, heads.map(() => '-'), ...rows].map((cells) => `|${cells.join('|')}|`);
    return `\n${lines.join('\n')}\n\n`;
  });
}

function parse(text: string): { blocks: Token[]; all: Token[] } {
  const blocks = markdown.parse(withPastedText(text), {});
  return { blocks, all: blocks.flatMap((block) => [block, ...(block.children ?? [])]) };
}

export function pictureAddressesIn(text: string): string[] {
  return parse(text).all.flatMap((token) => (token.type === 'image' && token.attrGet('src')) || []);
}

function showPicture(token: Token, library: SizedImage[]): void {
  const address = token.attrGet('src') ?? '';
  const file = library.find(({ hash }) => hashesIn(address).includes(hash));
  const { image, picture } = picturedBy(file, isShopPath(address) || isWebAddress(address) ? address : null);
  const sizes = file && { srcset: picture?.srcSet, sizes: SIZES, width: file.width, height: file.height };
  for (const [name, value] of Object.entries({ src: image, loading: 'lazy', ...sizes }))
    if (value) token.attrSet(name, String(value));
}

/** The page's title is its only first-level heading, whichever levels the editor chose. */
function rankHeadings(blocks: Token[]): void {
  const headings = blocks.filter(({ type }) => type.startsWith('heading_'));
  const levels = [...new Set(headings.map(({ tag }) => tag))].sort();
  for (const heading of headings) heading.tag = `h${Math.min(levels.indexOf(heading.tag) + 2, 6)}`;
}

function summaryOf(blocks: Token[]): string {
  const paragraphs = blocks.filter((_, at) => blocks[at - 1]?.type === 'paragraph_open');
  const words = paragraphs.map(({ children }) =>
    (children ?? [])
      .map(({ type, content }) => (type === 'text' ? content : type === 'softbreak' ? ' ' : ''))
      .join(''),
  );
  return [
    ...words
      .join(' ')
      .replace(/<\/?u>/g, '')
      .trim(),
  ]
    .slice(0, SUMMARY_LENGTH)
    .join('');
}

export function renderMarkdown(text: string, language: Language, library: SizedImage[]): RenderedText {
  const { blocks, all } = parse(text);
  rankHeadings(blocks);
  for (const token of all) {
    const [link, style] = [token.attrGet('href'), token.attrGet('style')];
    if (token.type === 'image') showPicture(token, library);
    if (link && language !== 'en' && isShopPath(link) && !/^[^?#]*\./.test(link))
      token.attrSet('href', pathIn(language, link));
    // A page's content security policy allows no style in an attribute.
    if (style) token.attrs = [['data-align', style.replace('text-align:', '')]];
  }
  const html = markdown.renderer.render(blocks, markdown.options, {});
  return {
    // Markdown has no underline, so Strapi's button for it writes this one tag.
    html: html.replace(/&lt;u&gt;([^"\n]{1,2000}?)&lt;\/u&gt;/g, '<u>$1</u>'),
    summary: summaryOf(blocks),
    image: all.find(({ type }) => type === 'image')?.attrGet('src') ?? undefined,
  };
}
