import type { CouponWithUses } from '@porunai/domain/api/catalogue/coupons';
import { formatRupees } from '@porunai/domain/money/paise';
import { cmsPath } from '@porunai/domain/pages/links';
import type { ReactNode } from 'react';
import { usePrivateQuery, useShop } from '../../api/use-call';
import { EmptyState, QueryFallback } from '../../ui/feedback/states';
import { useToast } from '../../ui/feedback/toast';
import { Button, buttonClass, ButtonLink } from '../../ui/forms/button';
import { PageHead } from '../../ui/layout/page-head';
import { PagedTable, usePaging, type Column } from '../ui/list-table';
import { panelText } from '../ui/text';
import styles from './coupons-page.module.css';
import { couponsText } from './text';

function termsOf(coupon: CouponWithUses): string {
  const { percent, amount, maxDiscount, minSubtotal } = coupon;
  return [
    percent && couponsText('percent', { percent }),
    amount && couponsText('amount', { amount: formatRupees(amount) }),
    coupon.freeDelivery && couponsText('freeDelivery'),
    maxDiscount && couponsText('upTo', { amount: formatRupees(maxDiscount) }),
    minSubtotal && couponsText('from', { amount: formatRupees(minSubtotal) }),
    !coupon.isForAllProducts && couponsText('chosen'),
    coupon.firstOrderOnly && couponsText('first'),
    coupon.addsToDeals && couponsText('onDeals'),
  ]
    .filter(Boolean)
    .join(', ');
}

export default function CouponsPage(): ReactNode {
  const result = usePrivateQuery('GET /api/coupons', usePaging());
  const { publicUrl } = useShop();
  const [toast, showToast] = useToast(8);

  async function copyLink(code: string): Promise<void> {
    const link = `${publicUrl}/?coupon=${encodeURIComponent(code)}`;
    try {
      await navigator.clipboard.writeText(link);
      showToast('success', couponsText('copied', { link }));
    } catch {
      showToast('info', couponsText('notCopied', { link }));
    }
  }

  const actions = ({ code }: CouponWithUses): ReactNode => (
    <div className={styles.choices}>
      <Button variant="plain" aria-label={couponsText('copyOf', { code })} onClick={() => copyLink(code)}>
        {couponsText('copy')}
      </Button>
      <ButtonLink
        variant="plain"
        aria-label={couponsText('ordersOf', { code })}
        to={`/adminorders?search=${encodeURIComponent(`[${code}]`)}`}
      >
        {couponsText('orders')}
      </ButtonLink>
    </div>
  );
  const columns: Column<CouponWithUses>[] = [
    [
      couponsText('code'),
      ({ _id, code }) => (
        <a href={`${cmsPath('coupon')}/${_id}`}>
          <strong>{code}</strong>
        </a>
      ),
    ],
    [couponsText('gives'), termsOf, 'prose'],
    [couponsText('state'), ({ state }) => couponsText(state)],
    [couponsText('uses'), ({ uses, maxUses: most }) => (most ? couponsText('usesOf', { uses, most }) : uses)],
    [couponsText('discount'), ({ discountTotal }) => formatRupees(discountTotal)],
    [couponsText('sales'), ({ sales }) => formatRupees(sales)],
    [panelText('list.actions'), actions, 'actions'],
  ];

  return (
    <div className="stack">
      <PageHead title={couponsText('title')} />
      <div className={styles.head}>
        <p className="quiet">{couponsText('about')}</p>
        <a className={buttonClass('solid')} href={`${cmsPath('coupon')}/create`}>
          {couponsText('add')}
        </a>
      </div>
      {result.data ? (
        <PagedTable
          columns={columns}
          rows={result.data.coupons}
          total={result.data.total}
          keyOf={({ _id }) => _id}
        >
          <EmptyState title={couponsText('none')} hint={couponsText('noneHint')} />
        </PagedTable>
      ) : (
        <QueryFallback query={result} />
      )}
      {toast}
    </div>
  );
}
