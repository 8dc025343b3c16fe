import type { Account, SavedAddress } from '@porunai/domain/api/accounts';
import { formatPhone } from '@porunai/domain/phone';
import { STATES, TAMIL_NADU, TAMIL_NADU_DISTRICTS } from '@porunai/domain/places';
import { Plus } from 'lucide-react';
import { useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { call } from '../../api/client';
import { useAction } from '../../api/use-action';
import { remember } from '../../api/use-call';
import { Button } from '../../ui/button';
import { SelectField, TextField } from '../../ui/field';
import { Notice } from '../../ui/notice';
import { faultOf, Form } from './form-parts';
import styles from './my-account-page.module.css';
import { words } from './text';

const FIELDS = ['name', 'phone', 'street', 'state', 'district', 'postalCode'] as const;
const NEW = 'new';

const asOptions = (names: string[]): [string, string][] => names.map((name) => [name, name]);
const show = (account: Account): void => remember('GET /api/account', {}, account);

function AddressForm({ saved, onDone }: { saved?: SavedAddress; onDone(): void }): ReactNode {
  const action = useAction();
  const [state, setState] = useState(saved?.state ?? TAMIL_NADU);
  const control = (
    name: (typeof FIELDS)[number],
  ): Pick<ComponentProps<typeof TextField>, 'name' | 'error'> => ({
    name,
    error: faultOf(action, name),
  });
  const district = (state === TAMIL_NADU) === (saved?.state === TAMIL_NADU) ? saved?.district : '';

  async function save(field: (name: string) => string): Promise<void> {
    const address = { ...saved, ...Object.fromEntries(FIELDS.map((name) => [name, field(name)])) };
    show(
      await (saved
        ? call('PUT /api/account/addresses/:id', { id: saved.id, address })
        : call('POST /api/account/addresses', { address })),
    );
    onDone();
  }

  return (
    <div className={`stack ${styles.editor}`}>
      <Form action={action} submit={words('addresses.save')} onSubmit={save}>
        <div className={styles.fields}>
          <TextField
            label={words('addresses.name')}
            autoComplete="name"
            autoFocus
            defaultValue={saved?.name}
            {...control('name')}
          />
          <TextField
            label={words('addresses.phone')}
            type="tel"
            autoComplete="tel-national"
            defaultValue={saved?.phone.slice(-10)}
            {...control('phone')}
          />
        </div>
        <TextField
          label={words('addresses.street')}
          autoComplete="street-address"
          defaultValue={saved?.street}
          {...control('street')}
        />
        <div className={styles.fields}>
          <SelectField
            label={words('addresses.state')}
            autoComplete="address-level1"
            options={asOptions(STATES)}
            value={state}
            onChange={(event) => setState(event.target.value)}
            {...control('state')}
          />
          {state === TAMIL_NADU ? (
            <SelectField
              label={words('addresses.district')}
              autoComplete="address-level2"
              options={[['', words('addresses.chooseDistrict')], ...asOptions(TAMIL_NADU_DISTRICTS)]}
              defaultValue={district}
              {...control('district')}
            />
          ) : (
            <TextField
              label={words('addresses.district')}
              autoComplete="address-level2"
              defaultValue={district}
              {...control('district')}
            />
          )}
          <TextField
            label={words('addresses.pin')}
            inputMode="numeric"
            autoComplete="postal-code"
            defaultValue={saved?.postalCode}
            {...control('postalCode')}
          />
        </div>
      </Form>
      <Button look="plain" onClick={onDone}>
        {words('addresses.cancel')}
      </Button>
    </div>
  );
}

export function AddressBook({ addresses }: Pick<Account, 'addresses'>): ReactNode {
  const [editing, setEditing] = useState<string>();
  const { error, run } = useAction();
  const heading = useRef<HTMLHeadingElement>(null);

  function close(): void {
    setEditing(undefined);
    heading.current?.focus();
  }

  function remove(id: string): void {
    if (!confirm(words('addresses.confirm'))) return;
    run(() => call('DELETE /api/account/addresses/:id', { id }).then(show).then(close));
  }

  const card = ({ id, name, street, district, state, postalCode, phone }: SavedAddress): ReactNode => (
    <>
      <address>
        <strong>{name}</strong>
        <p>{[street, district, `${state} ${postalCode}`].join(', ')}</p>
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
              {editing === saved.id ? <AddressForm saved={saved} onDone={close} /> : card(saved)}
            </li>
          ))}
        </ul>
      )}
      {error && <Notice kind="error">{error.message}</Notice>}
      {editing === NEW ? (
        <AddressForm onDone={close} />
      ) : (
        <Button look="outline" onClick={() => setEditing(NEW)}>
          <Plus size={18} />
          {words('addresses.add')}
        </Button>
      )}
    </section>
  );
}
