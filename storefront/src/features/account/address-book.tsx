import type { Account, SavedAddress } from '@porunai/domain/api/customers/accounts';
import { localName } from '@porunai/domain/i18n/locale';
import { formatPhone } from '@porunai/domain/identity/phone';
import { Plus } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { call } from '../../api/client';
import { useAction } from '../../api/use-action';
import { remember } from '../../api/use-call';
import { Button } from '../../ui/forms/button';
import { ErrorNotice } from '../../ui/feedback/notice';
import type { Place } from '../address/address-values';
import { AddressForm } from '../address/address-form';
import styles from './my-account-page.module.css';
import { words } from '../../text/sign-in-text';

const NEW = 'new';

const show = (account: Account): void => remember('GET /api/account', {}, account);

function AddressEditor({ saved, onDone }: { saved?: SavedAddress; onDone(): void }): ReactNode {
  async function save(address: Place): Promise<void> {
    show(
      await (saved
        ? call('PUT /api/account/addresses/:id', { id: saved.id, address })
        : call('POST /api/account/addresses', { address })),
    );
    onDone();
  }

  return (
    <div className={`stack ${styles.editor}`}>
      <AddressForm from={saved} save={save} />
      <Button look="plain" onClick={onDone}>
        {words('addresses.cancel')}
      </Button>
    </div>
  );
}

export function AddressBook({ addresses }: Pick<Account, 'addresses'>): ReactNode {
  const [editing, setEditing] = useState<string>();
  const { error, runAnyway } = useAction();
  const heading = useRef<HTMLHeadingElement>(null);

  function close(): void {
    setEditing(undefined);
    heading.current?.focus();
  }

  function remove(id: string): void {
    if (!confirm(words('addresses.confirm'))) return;
    runAnyway(() => call('DELETE /api/account/addresses/:id', { id }).then(show).then(close));
  }

  const card = ({ id, name, street, district, state, postalCode, phone }: SavedAddress): ReactNode => (
    <>
      <address>
        <strong>{name}</strong>
        <p>{[street, localName(district), `${localName(state)} ${postalCode}`].join(', ')}</p>
        <p className="quiet figure">{formatPhone(phone)}</p>
      </address>
      <div className={styles.actions}>
        <Button
          look="plain"
          aria-label={words('addresses.editOf', { street })}
          onClick={() => setEditing(id)}
        >
          {words('addresses.edit')}
        </Button>
        <Button look="plain" aria-label={words('addresses.removeOf', { street })} onClick={() => remove(id)}>
          {words('addresses.remove')}
        </Button>
      </div>
    </>
  );

  return (
    <section className={`card stack ${styles.book}`}>
      <h2 ref={heading} tabIndex={-1}>
        {words('addresses.title')}
      </h2>
      {addresses.length === 0 ? (
        <p className="quiet">{words('addresses.none')}</p>
      ) : (
        <ul className="stack">
          {addresses.map((saved) => (
            <li key={saved.id}>
              {editing === saved.id ? <AddressEditor saved={saved} onDone={close} /> : card(saved)}
            </li>
          ))}
        </ul>
      )}
      <ErrorNotice error={error} />
      {editing === NEW ? (
        <AddressEditor onDone={close} />
      ) : (
        <Button look="outline" onClick={() => setEditing(NEW)}>
          <Plus size={18} />
          {words('addresses.add')}
        </Button>
      )}
    </section>
  );
}
