import type { ReactNode } from 'react';
import { useShop } from '../../../api/use-call';
import { whatsAppText } from '../../../text/whatsapp-text';
import { ErrorNotice } from '../../../ui/feedback/notice';
import { Button } from '../../../ui/forms/button';
import { useWhatsAppNews } from '../use-whatsapp-news';

export function WhatsAppNews({ orderId }: { orderId: string }): ReactNode {
  const { shopName: shop } = useShop();
  const news = useWhatsAppNews(orderId);
  if (!news) return null;
  const { isOn, phone, error, toggle } = news;
  return (
    <section className="card stack">
      <h2>{whatsAppText('news.title')}</h2>
      <p className="quiet" aria-live="polite">
        {whatsAppText(isOn ? 'news.on' : 'news.offer', { shop, phone })}
      </p>
      <Button variant="outline" onClick={toggle}>
        {whatsAppText(isOn ? 'news.stop' : 'news.start')}
      </Button>
      <ErrorNotice error={error} />
    </section>
  );
}
