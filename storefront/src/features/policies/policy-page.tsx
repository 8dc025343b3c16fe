import { currentLocale } from '@porunai/domain/i18n/locale';
import { POLICIES } from '@porunai/domain/pages/links';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { usePublicQuery } from '../../api/use-call';
import { t } from '../../text/t';
import { NotFound } from '../../ui/feedback/not-found';
import { QueryFallback } from '../../ui/feedback/states';
import { HelpLayout } from './help-layout';
import { RichText, wordsOf } from './rich-text';

/** Of the ways to write a date, this one is the same on the server and on old phones. */
function dayOf(time: string): string {
  const parts = { day: 'numeric', month: 'long', year: 'numeric', timeZone: 'Asia/Kolkata' } as const;
  return currentLocale().dates?.day(time) ?? new Date(time).toLocaleDateString('en-GB', parts);
}

export default function PolicyPage(): ReactNode {
  const path = useLocation().pathname.toLowerCase();
  const id = POLICIES.find((slug) => decodeURI(path).includes(slug)) ?? POLICIES[0];
  const result = usePublicQuery('GET /api/policies/:id', { id });
  const policy = result.data;
  if (policy === null) return <NotFound />;
  const title = policy?.title || t(`help.${id}`);
  return (
    <HelpLayout slug={id} title={title} description={wordsOf(policy?.body ?? []) || title}>
      {policy ? (
        <>
          <p className="quiet">{t('policy.updated', { day: dayOf(policy.updatedAt) })}</p>
          <RichText blocks={policy.body} />
        </>
      ) : (
        <QueryFallback query={result} />
      )}
    </HelpLayout>
  );
}
