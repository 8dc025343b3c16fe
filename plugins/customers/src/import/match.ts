import { formatMessage } from '@porunai/domain/i18n/messages';
import { compareNames } from '@porunai/domain/identity/names';
import type { FileCustomer } from '@porunai/import-export/service';
import type { Directory } from '../directory/directory';
import type { CustomerRow } from '../tables';

export interface Match {
  /** The person without a phone or an e-mail address that is someone else's. */
  person: FileCustomer;
  /** Who they are in the shop. If these are two, they are to be merged. */
  byPhone?: CustomerRow;
  byEmail?: CustomerRow;
  warnings: string[];
}

function about(contact: string | null, holder: CustomerRow): Record<string, string> {
  return { contact: contact ?? '', name: holder.name || (holder.email ?? holder.phone ?? '') };
}

/**
 * Finds a file's person among the shop's customers, or gives the reason to leave them out. An e-mail address is
 * seldom passed on. A phone often is, or is a whole family's, so there the names must not disagree.
 */
export function matchPerson(directory: Directory, filed: FileCustomer): Match | string {
  const person = { ...filed };
  const warnings: string[] = [];
  let [byPhone, byEmail] = [directory.holderOf(person.phone), directory.holderOf(person.email)];
  const hasOtherName = (holder: CustomerRow): boolean =>
    compareNames(holder.name, person.name) === 'different';

  if (byEmail?.phone && person.phone && byEmail !== byPhone && hasOtherName(byEmail) && !person.orders) {
    warnings.push(formatMessage('customerFile.taken', about(byEmail.email, byEmail)));
    [person.email, byEmail] = [undefined, undefined];
  }
  if (byPhone && byPhone !== byEmail) {
    const hasOtherEmail = Boolean(byPhone.email && person.email);
    if (person.email && (hasOtherName(byPhone) || hasOtherEmail || byEmail?.phone)) {
      warnings.push(formatMessage('customerFile.taken', about(byPhone.phone, byPhone)));
      [person.otherPhone, person.phone, byPhone] = [person.phone, undefined, undefined];
    } else if (hasOtherName(byPhone)) {
      // The old shop's own list gave them this phone, and its orders may be billed to any name.
      if (!person.orders || byPhone.phone_trust !== 'own')
        return formatMessage('customerFile.takenOnly', about(byPhone.phone, byPhone));
      warnings.push(formatMessage('customerFile.otherName', about(byPhone.phone, byPhone)));
    }
  }
  if (byEmail && hasOtherName(byEmail))
    warnings.push(formatMessage('customerFile.otherName', about(byEmail.email, byEmail)));
  if (byEmail?.phone && person.phone && byEmail !== byPhone) {
    warnings.push(formatMessage('customerFile.otherContact', { contact: byEmail.phone }));
    [person.otherPhone, person.phone] = [person.phone, undefined];
  }
  return { person, byPhone, byEmail, warnings };
}
