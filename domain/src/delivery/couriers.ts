import { fill } from '../i18n/template';

export interface Courier {
  name: string;
  /** Its tracking page, with `{number}` where the page takes one in its address. */
  link?: string | null;
}

/** Most have no lasting address for one parcel, so they link to the page on which the buyer types the number. */
export const COURIERS: Courier[] = [
  { name: 'India Post', link: 'https://www.indiapost.gov.in/' },
  { name: 'ST Courier', link: 'https://stcourier.com/track/shipment' },
  { name: 'The Professional Couriers', link: 'https://www.tpcindia.com/' },
  { name: 'DTDC', link: 'https://www.dtdc.com/' },
  { name: 'Delhivery', link: 'https://www.delhivery.com/track/package/{number}' },
  { name: 'Blue Dart', link: 'https://www.bluedart.com/tracking' },
  { name: 'Xpressbees', link: 'https://www.xpressbees.com/shipment/tracking' },
  { name: 'Shiprocket', link: 'https://shiprocket.co/tracking/{number}' },
];

function spelling(name: string): string {
  return name.toLowerCase().replace(/^the |\s/g, '');
}

/** A common courier needs only its name. */
export function completeCourier({ name, link }: Courier): Courier {
  const known = COURIERS.find((courier) => spelling(courier.name) === spelling(name));
  return { name: known?.name ?? name, link: link ?? known?.link };
}

export function trackingLink(
  link: string | null | undefined,
  number: string | null | undefined,
): string | undefined {
  return link && number ? fill(link, { number: encodeURIComponent(number) }) : undefined;
}
