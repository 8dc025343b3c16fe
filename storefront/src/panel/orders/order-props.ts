import type { Order } from '@porunai/domain/api/orders/order';
import type { NoticeKind } from '../../ui/feedback/notice';

/** What each form on one order is given. */
export interface OrderProps {
  order: Order;
  /** Says what happened, and reads the list again. */
  report(kind: NoticeKind, text: string): Promise<unknown>;
}

export interface OrderDialogProps extends OrderProps {
  onClose(): void;
}
