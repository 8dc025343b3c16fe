import type { Core } from '@strapi/strapi';

interface RecentEntry {
  title: unknown;
  kind: string;
  contentTypeDisplayName: string;
}

/** The menus and the home page have no name of their own, so the CMS's "Last edited entries" would show their ids. */
export default function recentTitles(): Core.MiddlewareHandler {
  return async (ctx, next) => {
    await next();
    if (!ctx.path.endsWith('/content-manager/homepage/recent-documents') || ctx.status !== 200) return;
    for (const entry of (ctx.body as { data: RecentEntry[] }).data)
      if (entry.kind === 'singleType') entry.title = entry.contentTypeDisplayName;
  };
}
