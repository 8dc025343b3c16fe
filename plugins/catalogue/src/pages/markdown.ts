import { pathIn, type Language } from '@porunai/domain/i18n/locale';
import { isFileLink, isSafeLink, isShopPath, isWebAddress } from '@porunai/domain/pages/links';
import { hashesIn, picturedBy } from '@porunai/media/service';
import MarkdownIt from 'markdown-it';
import type { SizedImage } from '../entries/stored';
import { withPastedText } from './pasted-text';

type Token = ReturnType<MarkdownIt['parse']>[number];

export interface RenderedText {
  html: string;
  summary: string;
  image: string | undefined;
}

const SUMMARY_LENGTH = 300;
const UNDERLINES = Symbol('has underlines');
const SIZES = '(min-width: 860px) 700px, 88vw';

// HTML that an editor types stays text, and so does a link that could run a script.
const markdown = new MarkdownIt({ html: false, breaks: true, linkify: true });
// Word indents a paragraph with a tab, which Markdown would take for code.
markdown.disable('code');
// Strapi's Link button leaves the address for the editor to type, who may leave out the https://.
markdown.normalizeLink = (link) => markdown.utils.lib.mdurl.encode(link.replace(/^(?=www\.)/i, 'https://'));
markdown.validateLink = isSafeLink;
markdown.linkify.set({ fuzzyLink: false });
// A wide table scrolls by itself, also with the keyboard.
markdown.renderer.rules.table_open = () => '<div tabindex="0"><table>';
markdown.renderer.rules.table_close = () => '</table></div>';
markdown.renderer.rules.text = (tokens, at) => {
  const { content = '', meta } = tokens[at] ?? {};
  const text = markdown.utils.escapeHtml(content);
  return meta === UNDERLINES ? text.replace(/&lt;(\/?u)&gt;/g, '<$1>') : text;
};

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

/** Markdown has no underline, so Strapi's button for it writes this one tag. It counts only where each is closed. */
function allowUnderlines({ children }: Token): void {
  const texts = (children ?? []).filter(({ type }) => type === 'text');
  const tags = texts.flatMap(({ content }) => content.match(/<\/?u>/g) ?? []).join('');
  if (tags.replaceAll('<u></u>', '') === '') for (const text of texts) text.meta = UNDERLINES;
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
  blocks.forEach(allowUnderlines);
  for (const token of all) {
    const [link, style] = [token.attrGet('href'), token.attrGet('style')];
    if (token.type === 'image') showPicture(token, library);
    if (link && language !== 'en' && isShopPath(link) && !isFileLink(link))
      token.attrSet('href', pathIn(language, link));
    // A page's content security policy allows no style in an attribute.
    if (style) token.attrs = [['data-align', style.replace('text-align:', '')]];
  }
  return {
    html: markdown.renderer.render(blocks, markdown.options, {}),
    summary: summaryOf(blocks),
    image: all.find(({ type }) => type === 'image')?.attrGet('src') ?? undefined,
  };
}
