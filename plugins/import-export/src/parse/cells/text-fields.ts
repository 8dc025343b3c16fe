import type { Diet } from '@porunai/domain/catalogue/rules/product';
import { typedDiet } from '@porunai/domain/catalogue/rules/spellings';
import { compile } from 'html-to-text';
import type { ProductValues } from '../parsed-file';
import { questionsIn } from '../../cell-formats/questions';
import { cleanText } from '../files/grid';
import { plain } from './numbers';
import { CellError } from '../issues';
import type { FilledCell } from '../table/row';

const MAX_HTML = 200_000;
const MAX_SUBTITLE = 200;
const YES =
  /^(yes|y|true|1|1\.0|on|active|published|publish|enabled|live|visible|available|on sale|✓|✔|ஆம்)$/;
const NO =
  /^(no|n|false|0|0\.0|-1|off|inactive|draft|archived|unlisted|private|disabled|hidden|unpublished|unavailable|discontinued|இல்லை)$/;
const BLOCK_TAG = /<\/?(p|div|br|ul|ol|li|h[1-6]|table|strong|b|em|i|span)(\s[^<>]*)?\/?>/i;
const PICTURE_ENDING = String.raw`\.(?:jpe?g|png|webp|gif|avif|heic|tiff?)`;
/** A comma parts two pictures only where one has ended or the next begins: names and addresses have commas too. */
const BETWEEN_PICTURES = new RegExp(
  String.raw`[\n|;]|(?<=${PICTURE_ENDING}(?:\?[^\s,]{0,200})?)[, ]|[, ](?=https?://)`,
  'i',
);

const withoutHtml = compile({
  wordwrap: false,
  limits: { maxDepth: 100 },
  selectors: [
    { selector: 'a', options: { ignoreHref: true } },
    { selector: 'ul', options: { itemPrefix: '• ' } },
    { selector: 'blockquote', format: 'block' },
    { selector: 'tr', format: 'block', options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
    ...['td', 'th'].map((selector) => ({ selector, format: 'inlineSurround', options: { suffix: ' ' } })),
    ...['img', 'hr', 'script', 'style', 'iframe', 'title'].map((selector) => ({ selector, format: 'skip' })),
    ...[1, 2, 3, 4, 5, 6].map((level) => ({ selector: `h${level}`, options: { uppercase: false } })),
  ],
});

export function lineIn({ text, isExact }: Pick<FilledCell, 'text' | 'isExact'>): string {
  return isExact ? text.replace(/[\n\t]+/g, ' ') : text.normalize().replace(/\s+/g, ' ');
}

export function paragraphsIn({ text, isExact }: Pick<FilledCell, 'text' | 'isExact'>): string {
  if (isExact) return text;
  const lines = text
    .normalize()
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim());
  return lines.join('\n').replace(/\n{3,}/g, '\n\n');
}

export function htmlIn({ text, warn }: Pick<FilledCell, 'text'> & Partial<FilledCell>): string | undefined {
  const whole = text.replace(/data:image\/[\w+;,/=]+/g, '');
  if (whole.length > MAX_HTML) warn?.('longCell');
  const html = whole.slice(0, MAX_HTML);
  // Without paragraphs of its own, its line ends are meant.
  const marked = /<(p|div|br|li)\b/i.test(html) ? html : html.replaceAll('\n', '<br>');
  return (
    paragraphsIn({ text: cleanText(/[<&]/.test(html) ? withoutHtml(marked) : html), isExact: false }) ||
    undefined
  );
}

/** A list that was copied from a website may have its HTML. */
export function descriptionIn(cell: FilledCell): string | undefined {
  return !cell.isExact && BLOCK_TAG.test(cell.text) ? htmlIn(cell) : paragraphsIn(cell);
}

/** Another shop's short description, which has no limit there. */
export function subtitleOf(cell: FilledCell, text: string | undefined): string | undefined {
  const line = text?.replace(/\s+/g, ' ');
  if (!line || line.length <= MAX_SUBTITLE) return line;
  cell.warnOnce('shortened');
  const start = line.slice(0, MAX_SUBTITLE - 1);
  return /^.{30,}[.!?](?= )/.exec(start)?.[0] ?? `${start.replace(/ \S*$|[\ud800-\udbff]$/, '')}…`;
}

export function yesOrNoIn(cell: FilledCell): boolean {
  const text = plain(cell.text);
  if (!YES.test(text) && !NO.test(text)) throw new CellError('notYesOrNo');
  return YES.test(text);
}

export function dietIn(cell: FilledCell): Diet {
  const diet = typedDiet.safeParse(
    plain(cell.text)
      .replace(/^சைவம்$/, 'veg')
      .replace(/^அசைவம்$/, 'non-veg'),
  ).data;
  if (!diet) throw new CellError('notDiet');
  return diet;
}

export function questionsOf(cell: FilledCell): ProductValues['faqs'] {
  const questions = questionsIn(cell.text);
  if (!questions) throw new CellError('notQuestions');
  return questions;
}

export function picturesIn({ text }: FilledCell): string[] {
  const hasEndings = new RegExp(`${PICTURE_ENDING}|://`, 'i').test(text);
  return text
    .split(hasEndings ? BETWEEN_PICTURES : /[\n|;,]/)
    .map((name) => name.trim().replace(/^,|,$/g, '').trim())
    .filter(Boolean);
}

/** Tshirts, of Clothing > Tshirts. */
export function lastOfPath(path: string): string | undefined {
  const name = lineIn({ text: path.split('>').at(-1) ?? '', isExact: false }).trim();
  return /^(|uncategori[sz]ed)$/i.test(name) ? undefined : name;
}
