import type { Account, SavedAddress } from '@porunai/domain/api/customers/accounts';
import { localName } from '@porunai/domain/i18n/locale';
import { formatPhone } from '@porunai/domain/identity/phone';
import { Plus } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { call } from '../../api/client';
import { useAction } from '../../api/use-action';
import { setQueryData } from '../../api/use-call';
import { Button } from '../../ui/forms/button';
import { ErrorNotice } from '../../ui/feedback/notice';
import type { AddressValues } from '../address/address-values';
import { AddressForm } from '../address/address-form';
import styles from './my-account-page.module.css';
import { signInText } from '../../text/sign-in-text';

const NEW = 'new';

const show = (account: Account): void => setQueryData('GET /api/account', {}, account);

function AddressEditor({ saved, onDone }: { saved?: SavedAddress; onDone(): void }): ReactNode {
  async function save(address: AddressValues): Promise<void> {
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
      <Button variant="plain" onClick={onDone}>
        {signInText('addresses.cancel')}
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
    if (!confirm(signInText('addresses.confirm'))) return;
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
          variant="plain"
          aria-label={signInText('addresses.editOf', { street })}
          onClick={() => setEditing(id)}
        >
          {signInText('addresses.edit')}
        </Button>
        <Button
          variant="plain"
          aria-label={signInText('addresses.removeOf', { street })}
          onClick={() => remove(id)}
        >
          {signInText('addresses.remove')}
        </Button>
      </div>
    </>
  );

  return (
    <section className={`card stack ${styles.book}`}>
      <h2 ref={heading} tabIndex={-1}>
        {signInText('addresses.title')}
      </h2>
      {addresses.length === 0 ? (
        <p className="quiet">{signInText('addresses.none')}</p>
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
        <Button variant="outline" onClick={() => setEditing(NEW)}>
          <Plus size={18} />
          {signInText('addresses.add')}
        </Button>
      )}
    </section>
  );
}
