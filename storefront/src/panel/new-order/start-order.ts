import type { Customer } from '@porunai/domain/api/customers/customers';
import { typedPhone } from '@porunai/domain/validation/input-masks';
import { asDestination, BLANK, type Draft } from './draft';
import { storedDraft } from './stored-draft';
import { newOrderText } from './text';

/** Fills New order with a customer. False if the admin chose to keep an order that is half entered. */
export function startOrderFor({ name, phone, email, lastAddress, importedAddress }: Customer): boolean {
  const { lines = [] }: Partial<Draft> = storedDraft.get();
  if (lines.length > 0 && !confirm(newOrderText('replaceConfirm'))) return false;
  const buyer = { name, phone: typedPhone(phone ?? '') };
  const address = lastAddress ?? importedAddress;
  const to = address && asDestination({ ...address, phone: address.phone || buyer.phone }, buyer);
  storedDraft.set(JSON.stringify({ ...BLANK, ...buyer, email: email ?? '', ...(to && { to }) }));
  return true;
}
