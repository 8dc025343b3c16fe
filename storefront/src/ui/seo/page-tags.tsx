import { language, localPath, versionsOf } from '@porunai/domain/i18n/locale';
import { sharePicture } from '@porunai/domain/catalogue/share-picture';
import type { ReactNode } from 'react';
import { useBrand, useShop } from '../../api/use-call';

/** Search engines cut a description at about this length. */
const SUMMARY_LENGTH = 200;

interface Props {
  title: string;
  description: string;
  /** The one address under which this page should be found. */
  path: string;
  picture?: string;
  type?: 'website' | 'product';
}

function summaryOf(text: string): string {
  const letters = [...text.replace(/\s+/g, ' ').trim()];
  if (letters.length <= SUMMARY_LENGTH) return letters.join('');
  const start = letters.slice(0, SUMMARY_LENGTH).join('');
  return `${start.replace(/ \S*$/, '')}…`;
}

/** Turns a path into the address that the world knows it by. A page's path goes through `localPath` first. */
export function useAbsoluteUrl(): (path: string) => string {
  const { publicUrl } = useShop();
  return (path) => new URL(path, publicUrl).href;
}

/** What search engines and chat apps show of a public page. It goes with the page's <Title>. */
export function PageTags({ title, description, path, picture, type = 'website' }: Props): ReactNode {
  const full = useAbsoluteUrl();
  const summary = summaryOf(description);
  const { logo } = useBrand();
  const shared = sharePicture(picture ?? '') ?? sharePicture(logo ?? '');
  const url = full(localPath(path));
  const graph = { title, description: summary, type, url, site_name: useShop().shopName };
  return (
    <>
      <meta name="description" content={summary} />
      <link rel="canonical" href={url} />
      {versionsOf(path).map(([name, version]) => (
        <link key={name} rel="alternate" hrefLang={name} href={full(version)} />
      ))}
      {Object.entries({ ...graph, locale: `${language()}_IN`, image: shared && full(shared) }).map(
        ([name, content]) => content && <meta key={name} property={`og:${name}`} content={content} />,
      )}
      <meta name="twitter:card" content={shared ? 'summary_large_image' : 'summary'} />
    </>
  );
}

/** With < escaped, no product's text can close the script element. */
export function jsonForScript(data: object): string {
  return JSON.stringify(data).replaceAll('<', '\\u003c');
}

/** Facts in schema.org's terms. */
export function StructuredData({ of }: { of: object }): ReactNode {
  const json = jsonForScript({ '@context': 'https://schema.org', ...of });
  return <script type="application/ld+json" dangerouslySetInnerHTML={{ __html: json }} />;
}
