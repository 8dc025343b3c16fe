import type { OrderBrief } from '@porunai/domain/api/orders/fulfilment';
import { MAX_SELECTED } from '@porunai/domain/orders/packing';
import { useState } from 'react';
import { briefOf, type OrderListData } from './use-order-list';

export interface Selection {
  /** Oldest first, which is the order of everything printed. */
  orders: OrderBrief[];
  isFull: boolean;
  has(id: string): boolean;
  set(orders: OrderBrief[], isSelected: boolean): void;
  /** Notes what an action has made of some orders, which may have taken them out of the list. */
  update(orders: OrderBrief[]): void;
}

/** It outlasts paging and new arrivals, and never grows by itself. Other filters start afresh. */
export function useSelection(filters: string, listed: OrderListData | undefined): Selection {
  const [held, setHeld] = useState({ filters, chosen: new Map<string, OrderBrief>() });
  if (held.filters !== filters) setHeld({ filters, chosen: new Map() });

  const shown = [...(listed?.matching ?? []), ...(listed?.orders.map(briefOf) ?? [])];
  const latest = new Map(shown.map((order) => [order._id, order]));
  const edit = (
    orders: OrderBrief[],
    change: (chosen: Map<string, OrderBrief>, order: OrderBrief) => unknown,
  ): void =>
    setHeld((old) => {
      const chosen = new Map(old.chosen);
      for (const order of orders) change(chosen, order);
      return { ...old, chosen };
    });

  return {
    orders: [...held.chosen.values()]
      .map((order) => latest.get(order._id) ?? order)
      .sort((one, other) => one.createdAt.localeCompare(other.createdAt)),
    isFull: held.chosen.size >= MAX_SELECTED,
    has: (id) => held.chosen.has(id),
    set: (orders, isSelected) =>
      edit(orders, (chosen, order) =>
        isSelected ? chosen.size < MAX_SELECTED && chosen.set(order._id, order) : chosen.delete(order._id),
      ),
    update: (orders) =>
      edit(orders, (chosen, order) => chosen.has(order._id) && chosen.set(order._id, order)),
  };
}
