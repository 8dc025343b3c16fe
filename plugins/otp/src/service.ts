import { canDeliver } from '@porunai/messages/service';

/** A way of signing in is offered only when its code can reach the shopper. */
export function offersPhoneSignIn(): boolean {
  return canDeliver();
}
