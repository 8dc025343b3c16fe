import { MOST_LISTED, type CourierDues, type Dues } from '@porunai/domain/api/money/remittances';
import { daysBetween, indiaDay } from '@porunai/domain/delivery/calendar';
import { groupBy } from '@porunai/domain/group-by';
import { toPaise, toRupees } from '@porunai/domain/money/paise';
import { sumOf } from '@porunai/domain/money/tax';
import { parcelIdOf } from '@porunai/domain/orders/state';
import { now } from '@porunai/kit/clock';
import { inSnapshot } from '@porunai/kit/db/database';
import { unpaidParcels, type UnpaidParcel } from './unpaid-parcels';

type Parcel = CourierDues['parcels'][number];

function parcelOf(row: UnpaidParcel): Parcel {
  const since = new Date(row.delivered_at ?? row.shipped_at ?? now());
  return {
    _id: parcelIdOf(row.number, row.position),
    orderNumber: row.number,
    courier: row.courier ?? '',
    trackingNumber: row.tracking_number ?? '',
    amount: toRupees(row.owed),
    // A courier that has paid a part has collected the whole.
    isDelivered: row.status === 'delivered' || Number(row.remitted) > 0,
    days: Math.max(0, daysBetween(indiaDay(since), indiaDay(now()))),
  };
}

function duesOf(parcels: Parcel[]): Dues {
  return {
    parcels: parcels.length,
    amount: toRupees(sumOf(parcels, ({ amount }) => toPaise(amount))),
    oldestDays: parcels.reduce((most, { days }) => Math.max(most, days), 0),
  };
}

/** A parcel with neither a courier nor a tracking number was taken by the shop's own people, and is left out. */
export async function courierDues(): Promise<CourierDues> {
  const parcels = (await inSnapshot(() => unpaidParcels()))
    .filter((row) => row.courier || row.tracking_number)
    .map(parcelOf)
    .sort((a, b) => Number(b.isDelivered) - Number(a.isDelivered) || b.days - a.days);
  return {
    couriers: [...groupBy(parcels, ({ courier }) => courier.toLowerCase()).values()].map((own) => ({
      courier: own[0].courier,
      delivered: duesOf(own.filter(({ isDelivered }) => isDelivered)),
      onTheWay: duesOf(own.filter(({ isDelivered }) => !isDelivered)),
    })),
    parcels: parcels.slice(0, MOST_LISTED),
    total: parcels.length,
  };
}
