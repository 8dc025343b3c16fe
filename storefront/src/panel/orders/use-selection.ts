import type { Brief } from '@porunai/domain/api/fulfilment';
import { MAX_SELECTED } from '@porunai/domain/packing';
import { useState } from 'react';
import { briefOf, type Listed } from './use-order-list';

export interface Selection {
  /** Oldest first, which is the order of everything printed. */
  orders: Brief[];
  isFull: boolean;
  has(id: string): boolean;
  set(orders: Brief[], isSelected: boolean): void;
  /** Notes what an action has made of some orders, which may have taken them out of the list. */
  update(orders: Brief[]): void;
}

/** It outlasts paging and new arrivals, and never grows by itself. Other filters start afresh. */
export function useSelection(filters: string, listed: Listed | undefined): Selection {
  const [held, setHeld] = useState({ filters, chosen: new Map<string, Brief>() });
  if (held.filters !== filters) setHeld({ filters, chosen: new Map() });

  const shown = [...(listed?.matching ?? []), ...(listed?.orders.map(briefOf) ?? [])];
  const latest = new Map(shown.map((order) => [order._id, order]));
  const edit = (orders: Brief[], change: (chosen: Map<string, Brief>, order: Brief) => unknown): void =>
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
