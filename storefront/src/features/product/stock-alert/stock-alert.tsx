import type { Product } from '@porunai/domain/api/catalogue/products';
import { useState, type ReactNode } from 'react';
import { useUser } from '../../../api/session';
import { useAction } from '../../../api/use-action';
import { useShop } from '../../../api/use-call';
import { useHydrated } from '../../../browser/use-hydrated';
import { ErrorNotice } from '../../../ui/feedback/notice';
import { Button } from '../../../ui/forms/button';
import { packsByPrice, packText, type Pack } from '../packs';
import { buttonText } from './button-text';
import styles from './stock-alert.module.css';

type FormModule = typeof import('./alert-form');

/** A sold-out pack can't be chosen while another is in stock, so this speaks for all that are sold out. */
export function StockAlert({ product, chosen }: { product: Product; chosen: Pack }): ReactNode {
  const { signIn, sendsStockSms } = useShop();
  const user = useUser();
  const [form, setForm] = useState<FormModule>();
  const { isBusy, error, run } = useAction();
  const canOpen = useHydrated() && !isBusy;
  const packs = packsByPrice(product)
    .filter(({ quantity }) => quantity === 0)
    .map((pack) => ({ sku: pack.sku, label: packText(pack) }));
  if (packs.length === 0 || !(signIn.mail || (sendsStockSms && user?.phone))) return null;
  if (form) return <form.AlertForm packs={packs} firstSku={chosen.sku} />;

  const open = async (): Promise<void> => setForm(await import('./alert-form'));
  return (
    <>
      <Button variant="outline" className={styles.open} disabled={!canOpen} onClick={() => run(open)}>
        {buttonText(chosen.quantity > 0 ? 'otherPacks' : 'thisPack', {
          packs: packs.map(({ label }) => label).join(' / '),
        })}
      </Button>
      <ErrorNotice error={error} />
    </>
  );
}
