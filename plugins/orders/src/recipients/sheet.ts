import type { OrderParcel } from '@porunai/domain/api/orders/order-parts/delivery';
import { contentsText } from '@porunai/domain/catalogue/box';
import { language, type Language } from '@porunai/domain/i18n/locale';
import { makeWorkbook } from '@porunai/kit/documents/workbook';
import type { SheetValue } from '@porunai/kit/documents/worksheet';
import { servedBox } from '../boxes/contents';
import { lineRowOf, type LoadedOrder } from '../lifecycle/load';
import { lineName } from '../queries/line-names';
import { parcelFieldsOf } from '../queries/parcel-views';

type Column = [heading: Record<Language, string>, cell: (parcel: OrderParcel, packs: string) => SheetValue];

const STATUSES: Record<OrderParcel['status'], Record<Language, string>> = {
  pending: { en: 'To be sent', ta: 'அனுப்ப வேண்டும்' },
  packed: { en: 'To be sent', ta: 'அனுப்ப வேண்டும்' },
  shipped: { en: 'Shipped', ta: 'அனுப்பப்பட்டது' },
  delivered: { en: 'Delivered', ta: 'டெலிவரி ஆனது' },
  cancelled: { en: 'Cancelled', ta: 'ரத்தானது' },
  returned: { en: 'Returned', ta: 'திரும்பி வந்தது' },
  refused: { en: 'Refused', ta: 'வாங்க மறுக்கப்பட்டது' },
  lost: { en: 'Lost', ta: 'தொலைந்தது' },
};

const COLUMNS: Column[] = [
  [{ en: 'Parcel', ta: 'பார்சல்' }, ({ _id }) => _id],
  [{ en: 'Name', ta: 'பெயர்' }, ({ shippingAddress: to }) => to?.name],
  [{ en: 'Phone', ta: 'கைபேசி' }, ({ shippingAddress: to }) => to?.phone.slice(-10)],
  [{ en: 'Address', ta: 'முகவரி' }, ({ shippingAddress: to }) => to?.street],
  [{ en: 'District', ta: 'மாவட்டம்' }, ({ shippingAddress: to }) => to?.district],
  [{ en: 'State', ta: 'மாநிலம்' }, ({ shippingAddress: to }) => to?.state],
  [{ en: 'PIN', ta: 'பின்கோடு' }, ({ shippingAddress: to }) => to?.postalCode],
  [{ en: 'Note', ta: 'குறிப்பு' }, ({ giftNote }) => giftNote],
  [{ en: 'Contents', ta: 'பொருட்கள்' }, (_, packs) => packs],
  [{ en: 'Status', ta: 'நிலை' }, ({ status }) => STATUSES[status][language()]],
  [{ en: 'Courier', ta: 'கூரியர்' }, ({ courier }) => courier],
  [{ en: 'Tracking number', ta: 'டிராக்கிங் எண்' }, ({ trackingNumber }) => trackingNumber],
  [{ en: 'Tracking link', ta: 'டிராக்கிங் இணைப்பு' }, ({ trackingUrl }) => trackingUrl],
];

/** A row for each parcel. It has no amounts, and can be read back as next year's list. */
export function recipientsSheet(loaded: LoadedOrder): Promise<Buffer> {
  const rows = parcelFieldsOf(loaded).parcels.map((parcel) => {
    const packs = parcel.lines.map(({ lineId, quantity }) => {
      const row = lineRowOf(loaded, lineId);
      const { contents } = servedBox(row);
      return `${quantity} × ${lineName(row)}${contents ? ` [${contentsText(contents)}]` : ''}`;
    });
    return COLUMNS.map(([, cell]) => cell(parcel, packs.join(', ')));
  });
  return makeWorkbook([
    { name: loaded.order.number, columns: COLUMNS.map(([heading]) => ({ head: heading[language()] })), rows },
  ]);
}
