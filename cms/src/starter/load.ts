import { findAll, saveContent, type RichNode } from '@porunai/catalogue/service';
import type { Policy } from '@porunai/domain/pages/links';
import { inTransaction } from '@porunai/kit/db/database';
import { oncePerVersion } from '../once-per-version';
import { FAQS } from './faqs';
import { POLICY_PAGES, type Part } from './policies';
import { TAMIL_POLICY_PAGES } from './policies-tamil';

function nodeOf(part: Part): RichNode {
  const words = (text: string): RichNode[] => [{ type: 'text', text }];
  if (Array.isArray(part))
    return {
      type: 'list',
      format: 'unordered',
      children: part.map((item) => ({ type: 'list-item', children: words(item) })),
    };
  if (part.startsWith('# ')) return { type: 'heading', level: 2, children: words(part.slice(2)) };
  return { type: 'paragraph', children: words(part) };
}

/** Every shop, demo or live, begins with its policy pages and some FAQs. They are the owner's from then on. */
export async function addStarterPages(): Promise<void> {
  const existing = (await findAll('policy')).map(({ slug }): string => slug);
  for (const [slug, { title, body }] of Object.entries(POLICY_PAGES)) {
    if (existing.includes(slug)) continue;
    const { title: titleTa, body: bodyTa } = TAMIL_POLICY_PAGES[slug as Policy];
    await saveContent('policy', undefined, {
      slug,
      title,
      body: body.map(nodeOf),
      titleTa,
      bodyTa: bodyTa.map(nodeOf),
    });
  }
  await inTransaction(() =>
    oncePerVersion('faqs', 'once', async () => {
      for (const [index, faq] of FAQS.entries())
        await saveContent('faq', undefined, { ...faq, position: index + 1 });
    }),
  );
}
