import { formatPhone } from '@porunai/domain/identity/phone';
import { use } from 'react';
import { bearerHeader, call, type CallError } from '../../api/client';
import { useAction } from '../../api/use-action';
import { usePrivateQuery } from '../../api/use-call';
import { LinkToken } from './order-access';

interface WhatsAppNews {
  isOn: boolean;
  phone: string;
  error: CallError | null;
  toggle(): void;
}

/** Whether an order's news goes to WhatsApp. Null until that is known, and for an order whose news can't go there. */
export function useWhatsAppNews(id: string): WhatsAppNews | null {
  const token = use(LinkToken);
  const { data, mutate } = usePrivateQuery('GET /api/orders/:id/whatsapp', { id }, { token });
  const { error, run } = useAction();
  if (!data?.phone) return null;
  const name = data.isOn ? 'DELETE /api/orders/:id/whatsapp' : 'POST /api/orders/:id/whatsapp';
  return {
    isOn: data.isOn,
    // It stands in a sentence, and must not break across lines.
    phone: formatPhone(data.phone).replaceAll(' ', '\u00a0'),
    error,
    toggle: () =>
      run(async () => mutate(await call(name, { id }, bearerHeader(token)), { revalidate: false })),
  };
}
