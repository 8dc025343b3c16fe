import { localPack, type PackOnSale } from '@porunai/catalogue/service';
import { legiblePack, packName } from '@porunai/domain/catalogue/pack';
import { localCall, localPath } from '@porunai/domain/i18n/locale';
import { fill } from '@porunai/domain/i18n/template';
import { productPath } from '@porunai/domain/pages/links';
import { environment } from '@porunai/kit/config/environment';
import { localShopName } from '@porunai/kit/config/settings';
import { withLocale } from '@porunai/kit/http/locale';
import type { Message } from '@porunai/messages/service';
import type { AlertRow } from './tables';

// It has nothing that the shopper typed, so a stranger can't send their own words to anyone.
const TEXTS = {
  en: {
    subject: '{pack} is back at {shop}',
    text: 'You asked us to tell you when {pack} is back. It is in stock now, but we have not set any aside: {link}\n\nThis is the only message about it. If you did not ask for it, you need do nothing.',
  },
  ta: {
    subject: '{pack} மீண்டும் {shop} கடையில் கிடைக்கிறது',
    text: '{pack} மீண்டும் வந்ததும் சொல்லும்படி கேட்டிருந்தீர்கள். இப்போது இருப்பில் உள்ளது. ஆனால் உங்களுக்காக எதையும் எடுத்து வைக்கவில்லை: {link}\n\nஇது பற்றி வேறு செய்தி வராது. நீங்கள் இதைக் கேட்கவில்லை என்றால் எதுவும் செய்ய வேண்டாம்.',
  },
};

export function packPath({ slug, sku }: PackOnSale): string {
  return localPath(`${productPath(slug)}?${new URLSearchParams({ pack: sku })}`);
}

export function backInStockMessage(alert: AlertRow, pack: PackOnSale): Message {
  const { channel, recipient, language } = alert;
  return withLocale(language, () => {
    const { publicUrl } = environment();
    const { name, weight } = localPack(pack);
    const link = publicUrl + packPath(pack);
    const values = { pack: packName(name, legiblePack(weight)), shop: localShopName(), link };
    const smsLink = publicUrl + localCall(`/p?${new URLSearchParams({ k: pack.sku })}`);
    return {
      ...{ channel, to: recipient, kind: 'back-in-stock', link },
      subject: fill(TEXTS[language].subject, values),
      text: fill(TEXTS[language].text, values),
      ...(channel === 'sms' && {
        sms: { template: 'backInStock', variables: { link: smsLink }, language },
        // Nobody has paid for it, so it must not use up the SMS of paid orders.
        counted: { origin: 'unpaid', buyer: alert.account_id ?? alert.id },
      }),
    };
  });
}
