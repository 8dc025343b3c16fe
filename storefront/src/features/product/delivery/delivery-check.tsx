import type { ProductDetail } from '@porunai/domain/api/catalogue/products';
import { productPath } from '@porunai/domain/pages/links';
import { typedPin } from '@porunai/domain/validation/input-masks';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import useSWR from 'swr';
import { useHydrated } from '../../../browser/use-hydrated';
import { loadTranslations } from '../../../text/load-translations';
import { t } from '../../../text/t';
import { Notice } from '../../../ui/feedback/notice';
import { TextField } from '../../../ui/forms/field';
import { rememberedPin } from '../../address/remembered-pin';
import styles from './delivery-check.module.css';

/** The answer knows every state and district, so it is fetched only once there is a PIN. */
async function loadAnswer(): Promise<typeof import('./pin-answer')> {
  const [answer] = await Promise.all([import('./pin-answer'), loadTranslations('buying')]);
  return answer;
}

/** Where a product can't go, and whether it goes to one's own PIN, at what fee and by when. */
export function DeliveryCheck({ product, sku }: { product: ProductDetail; sku: string }): ReactNode {
  const remembered = rememberedPin.use();
  const [typed, setTyped] = useState<string>();
  const pin = typed ?? remembered ?? '';
  const isWhole = pin.length === 6;
  const { data: answer, error } = useSWR(isWhole && 'pin answer', loadAnswer, { compare: Object.is });

  function type(next: string): void {
    setTyped(next);
    rememberedPin.set(next.length === 6 ? next : null);
  }

  const { zonesNote, alternatives } = product;
  const offer = alternatives && (
    <p className={styles.alternatives}>
      {t('pin.alternatives')}
      {alternatives.map(({ slug, name }) => (
        <Link key={slug} to={productPath(slug)}>
          {name}
        </Link>
      ))}
    </p>
  );

  return (
    <>
      {zonesNote && (
        <Notice kind="info">
          <p>{zonesNote}</p>
          {offer}
        </Notice>
      )}
      <div className={styles.check}>
        <TextField
          label={t('pin.check')}
          inputMode="numeric"
          autoComplete="postal-code"
          disabled={!useHydrated()}
          value={pin}
          error={error && t('page.offline')}
          onChange={({ target }) => type(typedPin(target.value))}
        />
        <div aria-live="polite">
          {isWhole && answer && (
            <answer.PinAnswer key={pin} sku={sku} pin={pin} offer={!zonesNote && offer} />
          )}
        </div>
      </div>
    </>
  );
}
