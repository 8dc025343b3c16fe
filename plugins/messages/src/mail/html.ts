import { isWideLogo } from '@porunai/domain/brand/logo';
import { THEME_COLORS } from '@porunai/domain/brand/themes';
import { environment } from '@porunai/kit/config/environment';
import { settings } from '@porunai/kit/config/settings';
import { currentLetterhead, logoSize } from '@porunai/kit/documents/letterhead';
import { xmlText } from '@porunai/kit/documents/xml';

export interface HtmlPart {
  html: string;
  attachments: { cid: string; filename: string; path: string }[];
}

const LOGO_ID = 'logo@shop';
const SOCIAL = { instagramUrl: 'Instagram', facebookUrl: 'Facebook', youtubeUrl: 'YouTube' } as const;

function anchor(address: string, text: string, color: string): string {
  return `<a href="${xmlText(address)}" style="color:${color}">${xmlText(text)}</a>`;
}

/** Only the shop's own addresses become links: the rest of a mail may be what a stranger typed. */
function bodyOf(text: string, color: string): string {
  const own = `${environment().publicUrl}/`;
  return text
    .split(/([.,)]?(?:\s+|$))/)
    .map((word) => (word.startsWith(own) ? anchor(word, word, color) : xmlText(word)))
    .join('')
    .replaceAll('\n', '<br>');
}

/** A mail's text under the shop's letterhead. Mail programs take only styles that are written on each element. */
export function htmlPartOf({ subject, text }: { subject: string; text: string }): HtmlPart {
  const [shop, letterhead] = [settings(), currentLetterhead()];
  const color = letterhead?.color ?? THEME_COLORS.classic;
  const isTamil = /\p{Script=Tamil}/u.test(subject);
  const name = xmlText((isTamil && shop.shopNameTa) || shop.shopName);
  const tagline = (isTamil && letterhead?.tagline_ta) || letterhead?.tagline;
  const size = logoSize(letterhead, { width: 220, height: 56 });
  const head = [
    letterhead?.logo &&
      `<img src="cid:${LOGO_ID}" alt="${name}" width="${Math.round(size.width)}" height="${Math.round(size.height)}" style="vertical-align:middle">`,
    !isWideLogo(size) && `<b style="font-size:22px;color:${color};vertical-align:middle">${name}</b>`,
  ];
  const links = Object.entries(SOCIAL).flatMap(([setting, label]) => {
    const address = shop[setting as keyof typeof SOCIAL];
    return address ? anchor(address, label, color) : [];
  });
  const foot = [tagline && xmlText(tagline), links.join(' · ')].filter(Boolean).join('<br>');
  return {
    html: `<!doctype html><html lang="${isTamil ? 'ta' : 'en'}"><meta name="viewport" content="width=device-width">
<body style="margin:0;background:#ffffff;color:#222222">
<div style="max-width:560px;margin:auto;padding:20px;font:16px/1.5 Arial,sans-serif;overflow-wrap:anywhere">
<div style="padding-bottom:16px;border-bottom:3px solid ${color}">${head.filter(Boolean).join('&nbsp; ')}</div>
<p style="margin:24px 0">${bodyOf(text, color)}</p>
<p style="padding-top:12px;border-top:1px solid #dddddd;font-size:14px;color:#595959">${foot}</p>
</div></body></html>`,
    attachments: letterhead?.logo ? [{ cid: LOGO_ID, filename: 'logo.png', path: letterhead.logo }] : [],
  };
}
