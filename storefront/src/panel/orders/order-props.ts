import type { Order } from '@porunai/domain/api/orders/order';
import type { OrderOutline } from '@porunai/domain/api/orders/order-parts/outline';
import type { NoticeKind } from '../../ui/feedback/notice';

/** What each form on one order is given. */
export interface OrderProps<Shown extends OrderOutline = Order> {
  order: Shown;
  /** Says what happened, and reads the list again. */
  report(kind: NoticeKind, text: string): Promise<unknown>;
}

export interface OrderDialogProps<Shown extends OrderOutline = Order> extends OrderProps<Shown> {
  onClose(): void;
}

/** For what a packer sees too. */
export type OutlineProps = OrderProps<OrderOutline>;
