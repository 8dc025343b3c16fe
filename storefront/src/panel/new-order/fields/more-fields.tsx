import { LANGUAGES, type Language } from '@porunai/domain/i18n/locale';
import type { ReactNode } from 'react';
import { SelectField, TextArea, TextField } from '../../../ui/forms/field';
import { Fold } from '../../../ui/layout/disclosure';
import { words } from '../../orders/text';
import styles from '../new-order.module.css';
import { takingText } from '../text';
import type { Entry } from '../use-new-order';

/** A fold shows what is set in it, since a known buyer fills it in unopened. */
function titled(title: string, ...set: (string | false)[]): ReactNode {
  return (
    <span>
      {title} <small>{set.filter(Boolean).join(' · ')}</small>
    </span>
  );
}

export function MoreFields({ entry: { draft, change, field } }: { entry: Entry }): ReactNode {
  return (
    <div className={`card ${styles.more}`}>
      <Fold title={titled(takingText('more.businessFold'), draft.gstin)}>
        <div className="stack">
          <TextField
            label={takingText('more.business')}
            autoCapitalize="characters"
            {...field('gstin', 'business.gstin')}
          />
          <TextField
            label={takingText('more.businessName')}
            hint={takingText('more.businessNameHint')}
            {...field('businessName', 'business.name')}
          />
          <TextArea
            label={takingText('more.billing')}
            hint={takingText('more.billingHint')}
            {...field('billingAddress', 'business.billingAddress')}
          />
        </div>
      </Fold>
      <Fold
        title={titled(
          takingText('more.messages'),
          draft.language === 'ta' && takingText('more.ta'),
          draft.email,
        )}
      >
        <div className="stack">
          <SelectField
            label={takingText('more.language')}
            options={LANGUAGES.map((language) => [language, takingText(`more.${language}`)])}
            value={draft.language}
            onChange={({ target }) => change({ language: target.value as Language })}
          />
          <TextField label={takingText('more.email')} type="email" {...field('email', 'buyer.email')} />
        </div>
      </Fold>
      <Fold title={titled(words('note.label'), draft.note)}>
        <TextArea label={words('note.hint')} {...field('note', 'note')} />
      </Fold>
    </div>
  );
}
