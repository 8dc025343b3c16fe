import { collectionPath, pagePath, productPath, shopPath } from '@porunai/domain/pages/links';
import { Flex, Link, LinkButton, Typography } from '@strapi/design-system';
import { ExternalLink } from '@strapi/icons';
import { useTable } from '@strapi/strapi/admin';
import type { MouseEvent, ReactNode } from 'react';
import { useVisibility } from './api/use-visibility';
import { typeOf, type Entry } from './entry';
import { useIsNew } from './edit-view/form';
import { usePhoneWarning } from './edit-view/use-phone-warning';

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
  brand: () => '/',
  home: () => '/',
  menu: () => '/',
  announcement: () => '/',
  page: ({ slug }) => pagePath(String(slug)),
  collection: ({ slug }) => collectionPath(String(slug)),
  redirect: ({ from }) => String(from),
};

interface Props {
  model: string;
  entry: Entry;
}

function LivePage({ model, entry }: Props): ReactNode {
  const { isShown, notes = [] } = useVisibility(model, entry) ?? {};
  const warning = notes.find(({ label }) => label);
  usePhoneWarning(warning ? `${warning.label}. ${warning.reason}` : '');
  return (
    <Flex role="status" direction="column" alignItems="stretch" gap={3} width="100%">
      {notes.map(({ label, reason }) => (
        <Flex key={reason} direction="column" alignItems="flex-start">
          {label && (
            <Typography fontWeight="bold" textColor="warning700">
              {label}
            </Typography>
          )}
          <Typography variant="pi" textColor="neutral600">
            {reason}
          </Typography>
        </Flex>
      ))}
      {isShown && (
        <LinkButton
          href={PAGES[typeOf(model)]?.(entry)}
          target="_blank"
          variant="tertiary"
          endIcon={<ExternalLink />}
          width="100%"
        >
          View in the shop
        </LinkButton>
      )}
    </Flex>
  );
}

/** A link to where shoppers see an entry, and why they don't see all of it. */
export function LivePanel({ model, document }: PanelProps): Panel {
  if (useIsNew(typeOf(model)) || !document?.documentId || !PAGES[typeOf(model)]) return null;
  return { title: 'Live page', content: <LivePage model={model} entry={document} /> };
}

function LiveCell({ model, entry }: Props): ReactNode {
  const rows = useTable('LiveCell', (table) => table.rows) as unknown as Entry[];
  const { isShown, notes = [] } = useVisibility(model, entry, rows) ?? {};
  const labels = new Map(notes.flatMap(({ label, reason }) => (label ? [[label, reason]] : [])));
  return (
    <Flex direction="column" alignItems="flex-start">
      {isShown && (
        <Link
          href={PAGES[typeOf(model)]?.(entry)}
          isExternal
          onClick={(event: MouseEvent) => event.stopPropagation()}
        >
          View
        </Link>
      )}
      {[...labels].map(([label, reason]) => (
        <Typography
          key={label}
          title={reason}
          variant="pi"
          textColor="warning700"
          style={{ whiteSpace: 'normal' }}
        >
          {label}
        </Typography>
      ))}
    </Flex>
  );
}

export function liveCell(entry: Entry, _header: unknown, { model }: { model: string }): ReactNode {
  return PAGES[typeOf(model)] && <LiveCell model={model} entry={entry} />;
}
