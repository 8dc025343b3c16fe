import type { ReactNode } from 'react';
import { useWhatsAppNews } from '../../../features/orders/use-whatsapp-news';
import { ErrorNotice } from '../../../ui/feedback/notice';
import { Button } from '../../../ui/forms/button';
import { detailsText } from './text';

export function BuyerWhatsApp({ orderId }: { orderId: string }): ReactNode {
  const news = useWhatsAppNews(orderId);
  if (!news) return null;
  const { isOn, phone, error, toggle } = news;
  return (
    <>
      <div>
        <Button
          variant="plain"
          onClick={() => (isOn || confirm(detailsText('whatsapp.confirm', { phone }))) && toggle()}
        >
          {detailsText(isOn ? 'whatsapp.stop' : 'whatsapp.start')}
        </Button>
      </div>
      <ErrorNotice error={error} />
    </>
  );
}
