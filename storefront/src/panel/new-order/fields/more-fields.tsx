import { LANGUAGES, type Language } from '@porunai/domain/i18n/locale';
import type { ReactNode } from 'react';
import { useShop } from '../../../api/use-call';
import { SelectField, TextArea, TextField } from '../../../ui/forms/field';
import { Disclosure } from '../../../ui/layout/disclosure';
import { ordersText } from '../../orders/text';
import { Checkbox } from '../../ui/checkbox';
import { isPaidInFull } from '../draft';
import styles from '../new-order.module.css';
import { newOrderText } from '../text';
import type { NewOrder } from '../use-new-order';
import { TermsFields } from './terms-fields';

/** A closed section shows what is set in it, since a known buyer fills it in unopened. */
function titled(title: string, ...set: (string | false)[]): ReactNode {
  return (
    <span>
      {title} <small>{set.filter(Boolean).join(' · ')}</small>
    </span>
  );
}

export function MoreFields({ newOrder }: { newOrder: NewOrder }): ReactNode {
  const { draft, change, field } = newOrder;
  const { whatsapp } = useShop();
  return (
    <div className={`card ${styles.more}`}>
      <Disclosure
        title={titled(
          newOrderText('terms.title'),
          draft.discount,
          !isPaidInFull(draft) && draft.advance,
          !isPaidInFull(draft) && draft.dueDate,
        )}
      >
        <TermsFields newOrder={newOrder} />
      </Disclosure>
      <Disclosure title={titled(newOrderText('more.businessFold'), draft.gstin)}>
        <div className="stack">
          <TextField
            label={newOrderText('more.business')}
            autoCapitalize="characters"
            {...field('gstin', 'business.gstin')}
          />
          <TextField
            label={newOrderText('more.businessName')}
            hint={newOrderText('more.businessNameHint')}
            {...field('businessName', 'business.name')}
          />
          <TextArea
            label={newOrderText('more.billing')}
            hint={draft.isForMany ? undefined : newOrderText('more.billingHint')}
            {...field('billingAddress', 'business.billingAddress')}
          />
        </div>
      </Disclosure>
      <Disclosure
        title={titled(
          newOrderText('more.messages'),
          draft.language === 'ta' && newOrderText('more.ta'),
          draft.email,
          draft.whatsappNews && newOrderText('more.onWhatsApp'),
        )}
      >
        <div className="stack">
          <SelectField
            label={newOrderText('more.language')}
            options={LANGUAGES.map((language) => [language, newOrderText(`more.${language}`)])}
            value={draft.language}
            onChange={({ target }) => change({ language: target.value as Language })}
          />
          <TextField label={newOrderText('more.email')} type="email" {...field('email', 'buyer.email')} />
          {whatsapp && (
            <Checkbox checked={draft.whatsappNews} onChange={(whatsappNews) => change({ whatsappNews })}>
              {newOrderText('more.whatsapp')}
            </Checkbox>
          )}
        </div>
      </Disclosure>
      <Disclosure title={titled(ordersText('note.label'), draft.note)}>
        <TextArea label={ordersText('note.hint')} {...field('note', 'note')} />
      </Disclosure>
    </div>
  );
}
