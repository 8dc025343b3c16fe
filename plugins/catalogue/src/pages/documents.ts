import MarkdownIt from 'markdown-it';

// Not the editors' Markdown, in which each line break is kept and an indent is no code.
const markdown = new MarkdownIt({ html: false });
// A wide table or command scrolls by itself, also with the keyboard.
markdown.renderer.rules.table_open = () => '<div tabindex="0"><table>';
markdown.renderer.rules.table_close = () => '</table></div>';
markdown.renderer.rules.fence = (tokens, at) =>
  `<pre tabindex="0">${markdown.utils.escapeHtml(tokens[at]?.content ?? '')}</pre>`;

/** As GitHub makes it, so that the same links work in both places. */
function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\d _-]/gu, '')
    .replaceAll(' ', '-');
}

/**
 * Renders one of the project's own Markdown files. `addressOf` says where each link and picture is served.
 * A link for which it has no address is left as its words.
 */
export function renderDocument(
  text: string,
  addressOf: (link: string) => string | undefined,
): { titleHtml: string; html: string } {
  const blocks = markdown.parse(text, {});
  for (const [at, block] of blocks.entries()) {
    if (block.type === 'heading_open') block.attrSet('id', anchorOf(blocks[at + 1]?.content ?? ''));
    // The content security policy allows no style in an attribute, which is how a column is aligned.
    if (block.attrGet('style')) block.attrs = null;
    let isServed = true;
    for (const token of block.children ?? []) {
      if (token.type === 'image') token.attrSet('src', addressOf(token.attrGet('src') ?? '') ?? '');
      if (token.type === 'link_open') {
        const address = addressOf(token.attrGet('href') ?? '');
        isServed = address !== undefined;
        token.attrSet('href', address ?? '');
      }
      if (token.type.startsWith('link_')) token.hidden = !isServed;
    }
  }
  return {
    titleHtml: markdown.utils.escapeHtml(blocks[1]?.content ?? ''),
    html: markdown.renderer.render(blocks, markdown.options, {}),
  };
}
