import type { Block, Span } from '@porunai/domain/api/catalogue/content';
import { language, localPath } from '@porunai/domain/i18n/locale';
import { isShopPath } from '@porunai/domain/pages/links';
import { Fragment, type ReactNode } from 'react';
import styles from './help.module.css';

const MARKS = { bold: 'strong', italic: 'em', underline: 'u', strikethrough: 's' } as const;
const BLOCKS = { paragraph: 'p', heading: 'h2', quote: 'blockquote', bullets: 'ul', numbers: 'ol' } as const;

function spanOf({ text, marks, link }: Span, index: number): ReactNode {
  const marked = marks.reduce<ReactNode>((inner, mark) => {
    const Mark = MARKS[mark];
    return <Mark>{inner}</Mark>;
  }, text);
  return (
    <Fragment key={index}>
      {link ? (
        <a href={isShopPath(link) && language() !== 'en' ? localPath(link) : link}>{marked}</a>
      ) : (
        marked
      )}
    </Fragment>
  );
}

/** The running text, without its headings and lists. */
export function wordsOf(blocks: Block[]): string {
  const paragraphs = blocks.filter(({ type }) => type === 'paragraph');
  return paragraphs
    .map(({ lines }) =>
      lines
        .flat()
        .map(({ text }) => text)
        .join(''),
    )
    .join(' ');
}

export function RichText({ blocks }: { blocks: Block[] }): ReactNode {
  return (
    <div className={styles.text}>
      {blocks.map(({ type, lines }, index) => {
        const Tag = BLOCKS[type];
        const Line = Tag === 'ul' || Tag === 'ol' ? 'li' : Fragment;
        return (
          <Tag key={index}>
            {lines.map((spans, line) => (
              <Line key={line}>{spans.map(spanOf)}</Line>
            ))}
          </Tag>
        );
      })}
    </div>
  );
}
