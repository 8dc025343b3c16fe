import type { Order } from '@porunai/domain/api/orders/order';
import { formatRupees } from '@porunai/domain/money/paise';
import { fill } from '@porunai/domain/i18n/template';
import { Check, Copy, MessageCircle } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useShop } from '../../api/use-call';
import { Button, buttonClass } from '../../ui/forms/button';
import { TextField } from '../../ui/forms/field';
import styles from './orders-page.module.css';
import { ordersText } from './text';

/** The buyer reads these, so they come in the language of the link. */
const MESSAGES = {
  en: {
    pay: 'Vanakkam! Your order {number} from {shop} comes to {total}. Pay and track it here: {link}',
    part: 'Vanakkam! {total} is now to be paid for your order {number} from {shop}. Pay and track it here: {link}',
    track: 'Vanakkam! Thank you for your order {number} from {shop}. You can see it here: {link}',
  },
  ta: {
    pay: 'வணக்கம்! {shop}: உங்கள் ஆர்டர் {number}, மொத்தம் {total}. பணம் செலுத்தவும் நிலையைப் பார்க்கவும்: {link}',
    part: 'வணக்கம்! {shop}: உங்கள் ஆர்டர் {number}-க்கு இப்போது செலுத்த வேண்டியது {total}. பணம் செலுத்தவும் நிலையைப் பார்க்கவும்: {link}',
    track: 'வணக்கம்! {shop}: உங்கள் ஆர்டர் {number}-க்கு நன்றி. அதன் நிலையை இங்கே பார்க்கலாம்: {link}',
  },
};

/** Without a number, WhatsApp asks whom to send it to. */
export function whatsAppLink(phone: string, text: string): string {
  return `https://wa.me/${phone.replace(/\D/g, '')}?text=${encodeURIComponent(text)}`;
}

export function PrivateLink({ order }: { order: Order }): ReactNode {
  const { shopName: shop } = useShop();
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  const { link, orderNumber: number } = order;
  if (!link || order.hasLinkEnded) return null;

  const said = MESSAGES[link.includes('/ta/order/') ? 'ta' : 'en'];
  const isToPay = order.mayChoosePayment && order.paymentMethod !== 'cod';
  const asking = order.amountToPay === order.total ? said.pay : said.part;
  const message = fill(isToPay ? asking : said.track, {
    number,
    shop,
    link,
    total: formatRupees(order.amountToPay),
  });

  async function copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      // There is no clipboard to write to over plain HTTP, as on the shop's own network.
      field.current?.select();
      setCopied(document.execCommand('copy'));
    }
  }
  return (
    <>
      <TextField
        ref={field}
        label={ordersText('link.label')}
        hint={ordersText(order.mayChoosePayment ? 'link.hintToPay' : 'link.hint')}
        value={link}
        readOnly
        onFocus={(event) => event.target.select()}
      />
      <div className={styles.buttons}>
        <a
          className={buttonClass('outline')}
          href={whatsAppLink(order.userId.phone, message)}
          target="_blank"
          rel="noreferrer"
        >
          <MessageCircle size={18} />
          {ordersText('link.share')}
        </a>
        <Button variant="plain" aria-live="polite" onClick={() => copy(link)}>
          {isCopied ? <Check size={18} /> : <Copy size={18} />}
          {ordersText(isCopied ? 'link.copied' : 'link.copy')}
        </Button>
      </div>
    </>
  );
}
