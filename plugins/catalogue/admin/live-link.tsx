import { productPath, shopPath } from '@porunai/domain/pages/links';
import { Link, LinkButton, Typography } from '@strapi/design-system';
import { ExternalLink } from '@strapi/icons';
import type { MouseEvent, ReactNode } from 'react';
import { typeOf, type Entry } from './entry';
import { useIsNew } from './edit-view/form';

export interface PanelProps {
  model: string;
  document?: Entry;
}
export type Panel = { title: string; content: ReactNode } | null;

const PAGES: Record<string, ((entry: Entry) => string) | undefined> = {
  product: ({ slug }) => productPath(String(slug)),
  category: ({ name }) => shopPath({ category: String(name) }),
  district: ({ name }) => shopPath({ district: String(name) }),
  deal: () => '/#deals',
  about: () => '/#about',
  testimonial: () => '/#testimonials',
  banner: () => '/',
  faq: () => '/faqs',
  policy: ({ slug }) => `/${slug}`,
};

/** Why shoppers don't see an entry now, if they don't. */
function whyHidden({ onSale, active, startDate, endDate }: Entry): string | undefined {
  if (onSale === false) return 'Not on sale';
  if (active === false) return 'Switched off';
  if (Date.parse(String(endDate)) <= Date.now()) return 'Ended';
  if (Date.parse(String(startDate)) > Date.now()) return 'Not started';
}

function linkOrWhyNot(model: string, entry: Entry, link: (page: string) => ReactNode): ReactNode {
  const [page, why] = [PAGES[typeOf(model)]?.(entry), whyHidden(entry)];
  return why ? <Typography textColor="neutral600">{why}</Typography> : page && link(page);
}

export function LivePanel({ model, document }: PanelProps): Panel {
  if (useIsNew(typeOf(model)) || !document?.documentId) return null;
  return {
    title: 'Live page',
    content: linkOrWhyNot(model, document, (page) => (
      <LinkButton href={page} target="_blank" variant="tertiary" endIcon={<ExternalLink />} width="100%">
        View in the shop
      </LinkButton>
    )),
  };
}

export function liveCell(entry: Entry, _header: unknown, { model }: { model: string }): ReactNode {
  return linkOrWhyNot(model, entry, (page) => (
    <Link href={page} isExternal onClick={(event: MouseEvent) => event.stopPropagation()}>
      View
    </Link>
  ));
}
