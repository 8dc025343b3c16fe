import { productPath, shopPath } from '@porunai/domain/links';
import { Link, LinkButton } from '@strapi/design-system';
import { ExternalLink } from '@strapi/icons';
import type { MouseEvent, ReactNode } from 'react';
import { useIsNew } from './form';

type Entry = Record<string, unknown>;

export interface PanelProps {
  model: string;
  document?: Entry;
}
export type Panel = { title: string; content: ReactNode } | null;

const PAGES: Record<string, ((entry: Entry) => string | null) | undefined> = {
  product: ({ onSale, slug }) => (onSale ? productPath(String(slug)) : null),
  category: ({ name }) => shopPath({ category: String(name) }),
  district: ({ name }) => shopPath({ district: String(name) }),
  deal: () => '/#deals',
  about: () => '/#about',
  testimonial: () => '/#testimonials',
  banner: () => '/',
  faq: () => '/faqs',
  policy: ({ slug }) => `/${slug}`,
};

function pageOf(model: string, entry: Entry): string | null | undefined {
  return PAGES[model.replace(/.*\./, '')]?.(entry);
}

export function LivePanel({ model, document }: PanelProps): Panel {
  const page = !useIsNew() && document?.documentId ? pageOf(model, document) : null;
  if (!page) return null;
  return {
    title: 'Live page',
    content: (
      <LinkButton href={page} target="_blank" variant="tertiary" endIcon={<ExternalLink />} width="100%">
        View in the shop
      </LinkButton>
    ),
  };
}

function liveCell(entry: Entry, _header: unknown, { model }: { model: string }): ReactNode {
  const page = pageOf(model, entry);
  return (
    page && (
      <Link href={page} isExternal onClick={(event: MouseEvent) => event.stopPropagation()}>
        View
      </Link>
    )
  );
}

export function addLiveColumn<List extends { displayedHeaders: object[] }>(list: List): List {
  const column = {
    name: 'livePage',
    label: 'Live page',
    attribute: { type: 'custom' },
    cellFormatter: liveCell,
  };
  return {
    ...list,
    displayedHeaders: [...list.displayedHeaders, { ...column, searchable: false, sortable: false }],
  };
}
