import type { ProductDetail } from '@porunai/domain/api/catalogue/products';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../../api/use-action';
import { useShop } from '../../../api/use-call';
import { useHydrated } from '../../../browser/use-hydrated';
import { loadTranslations } from '../../../text/load-translations';
import { t } from '../../../text/t';
import { Button } from '../../../ui/forms/button';
import { ErrorNotice, Notice } from '../../../ui/feedback/notice';

type CheckModule = typeof import('./pin-check');

/** Where a product can't go, and a way to ask about one's own PIN. Nothing, if it goes everywhere. */
export function DeliveryCheck({ product, sku }: { product: ProductDetail; sku: string }): ReactNode {
  const { hasBlockedPins } = useShop();
  const [check, setCheck] = useState<CheckModule>();
  const { isBusy, error, run } = useAction();
  const canOpen = useHydrated() && !isBusy;
  if (!product.zonesNote && !hasBlockedPins) return null;

  // The form knows every state and district, so it is fetched only by those who want it.
  async function open(): Promise<void> {
    const [loaded] = await Promise.all([import('./pin-check'), loadTranslations('buying')]);
    setCheck(loaded);
  }

  return (
    <>
      {product.zonesNote && <Notice kind="info">{product.zonesNote}</Notice>}
      {check ? (
        <check.PinCheck sku={sku} isZoned={Boolean(product.zones)} />
      ) : (
        <Button variant="outline" disabled={!canOpen} onClick={() => run(open)}>
          {t('pin.check')}
        </Button>
      )}
      <ErrorNotice error={error} />
    </>
  );
}
