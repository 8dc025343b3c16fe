import type { ReactNode } from 'react';
import { useShop } from '../../../api/use-call';
import { whatsAppText } from '../../../text/whatsapp-text';
import layout from '../../../ui/forms/form-layout.module.css';
import type { CheckoutForm } from '../use-checkout-form';

/** Never ticked for them, and it names the shop, as WhatsApp's rules ask. */
export function WhatsAppCheckbox({ form }: { form: CheckoutForm }): ReactNode {
  const { whatsapp, shopName: shop } = useShop();
  const { whatsappNews } = form.extras;
  if (!whatsapp) return null;
  return (
    <label className={`${layout.option} ${layout.checkbox}`}>
      <input
        type="checkbox"
        checked={whatsappNews}
        onChange={({ target }) => form.setWhatsApp(target.checked)}
      />
      <span>
        <strong>{whatsAppText('news.agree', { shop })}</strong>{' '}
        {whatsappNews && <small>{whatsAppText('news.hint')}</small>}
      </span>
    </label>
  );
}
