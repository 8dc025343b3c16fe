import { allCoupons, type Coupon } from '@porunai/catalogue/service';
import type { CouponWithUses } from '@porunai/domain/api/catalogue/coupons';
import { toRupees } from '@porunai/domain/money/paise';
import { now } from '@porunai/kit/clock';
import { db } from '@porunai/kit/db/database';
import { route, type Route } from '@porunai/kit/http/routes';
import { orders } from '../tables';

/** PostgreSQL gives a sum as text. */
type Figures = { coupon_id: string } & Record<'uses' | 'discount' | 'sales', number | string>;

function figuresOf(ids: string[]): Promise<Figures[]> {
  const standing = (value: string): string => `sum(case when status = 'cancelled' then 0 else ${value} end)`;
  return orders()
    .whereIn('coupon_id', ids)
    .groupBy('coupon_id')
    .select<Figures[]>(
      'coupon_id',
      db().raw(`${standing('1')} as uses, ${standing('discount_total')} as discount, sum(sales) as sales`),
    );
}

function stateOf({ active, startsAt, endsAt, maxUses }: Coupon, uses: number): CouponWithUses['state'] {
  const time = now().getTime();
  if (!active) return 'off';
  if (time >= endsAt) return 'ended';
  if (uses >= (maxUses ?? Infinity)) return 'usedUp';
  return time < startsAt ? 'waiting' : 'live';
}

function withUses(coupon: Coupon, figures: Figures | undefined): CouponWithUses {
  const { terms: _terms, startsAt: _start, endsAt: _end, ...served } = coupon;
  const uses = Number(figures?.uses ?? 0);
  return {
    ...served,
    state: stateOf(coupon, uses),
    uses,
    discountTotal: toRupees(Number(figures?.discount ?? 0)),
    sales: toRupees(Number(figures?.sales ?? 0)),
  };
}

export const couponRoutes: Route[] = [
  route('GET /api/coupons', async ({ input: { page, limit } }) => {
    const all = allCoupons().reverse();
    const shown = all.slice((page - 1) * limit, page * limit);
    const figures = await figuresOf(shown.map(({ _id }) => _id));
    const coupons = shown.map((coupon) =>
      withUses(
        coupon,
        figures.find(({ coupon_id }) => coupon_id === coupon._id),
      ),
    );
    return { coupons, total: all.length };
  }),
];
