import { formatRupees } from './money';
import type { Settings } from './settings';
import { fill } from './template';

export function dayRangeText({ min, max }: Settings['deliveryDays']): string {
  return min === max ? String(max) : `${min}-${max}`;
}

/** What a policy or an FAQ can say by writing {name}, so that it never contradicts the settings. Takes them as served. */
export function promisesOf(settings: Settings): Record<string, string> {
  const { shopName, contactPhone, contactEmail, grievanceOfficer, homeDistrict, gstin, fssai } = settings;
  const { deliveryFees, extraKgFee, freeDeliveryAbove } = settings;
  const unlessFree = (fee: number): string => (fee > 0 ? formatRupees(fee) : '');
  return {
    shopName,
    contactPhone,
    contactEmail,
    grievanceOfficer,
    homeDistrict,
    gstin,
    fssai,
    legalName: settings.legalName || shopName,
    address: settings.address.replace(/,?\s*\n/g, ', '),
    localFee: formatRupees(deliveryFees.local),
    stateFee: formatRupees(deliveryFees.state),
    nationalFee: formatRupees(deliveryFees.national),
    freeDeliveryAbove: freeDeliveryAbove === null ? '' : formatRupees(freeDeliveryAbove),
    localKgFee: unlessFree(extraKgFee.local),
    stateKgFee: unlessFree(extraKgFee.state),
    nationalKgFee: unlessFree(extraKgFee.national),
    maxQuantity: String(settings.maxQuantity),
    maxPerPack: String(settings.maxQuantity),
    processingDays: dayRangeText(settings.processingDays),
    deliveryDays: dayRangeText(settings.deliveryDays),
    damageReportDays: String(settings.damageReportDays),
    returnDays: settings.returnDays ? String(settings.returnDays) : '',
  };
}

/** A line that names a setting which is empty would be half a sentence, so it is left out. */
export function isSayable(text: string, promises: Record<string, string>): boolean {
  return [...text.matchAll(/\{(\w+)\}/g)].every(([, name = '']) => promises[name] !== '');
}

export function withPromises(text: string, promises: Record<string, string>): string {
  const lines = text.split('\n').filter((line) => isSayable(line, promises));
  return fill(lines.join('\n'), promises).trim();
}
