import type { Account } from '@porunai/domain/api/customers/accounts';
import { localPath } from '@porunai/domain/i18n/locale';
import { formatPhone } from '@porunai/domain/identity/phone';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { call } from '../../api/client';
import { updateUser, worksInShop } from '../../api/session';
import { useAction } from '../../api/use-action';
import { setQueryData, usePrivateQuery } from '../../api/use-call';
import { saveFile } from '../../browser/save-file';
import { t } from '../../text/t';
import { Button } from '../../ui/forms/button';
import { TextField } from '../../ui/forms/field';
import { ErrorNotice, Notice } from '../../ui/feedback/notice';
import { useForm } from '../../ui/forms/use-form';
import { PageHead } from '../../ui/layout/page-head';
import { QueryFallback } from '../../ui/feedback/states';
import { AddressBook } from './address-book';
import { Form } from '../../ui/forms/form';
import styles from './my-account-page.module.css';
import { forgetShopper } from './sign-out';
import { signInText } from '../../text/sign-in-text';

function Profile({ user }: Pick<Account, 'user'>): ReactNode {
  const form = useForm();
  const [isSaved, setSaved] = useState(false);

  async function save(name: string): Promise<void> {
    const account = await call('PUT /api/account', { name });
    setQueryData('GET /api/account', {}, account);
    updateUser(account.user);
    setSaved(true);
  }

  return (
    <section className="card stack">
      <h2>{signInText('profile.title')}</h2>
      <div className={styles.who}>
        <img src={user.photo} alt="" width={52} height={52} />
        <p>
          <span className="quiet">{signInText('profile.signedInAs')}</span>
          <strong>{user.phone ? formatPhone(user.phone) : user.email}</strong>
        </p>
      </div>
      {!user.role && (
        <Form
          form={form}
          submitLabel={signInText('profile.save')}
          onSubmit={(valueOf) => save(valueOf('name'))}
        >
          <TextField
            label={signInText('name')}
            autoComplete="name"
            defaultValue={user.name}
            {...form.field('name')}
            onChange={() => setSaved(false)}
          />
        </Form>
      )}
      {isSaved && <Notice kind="success">{signInText('profile.saved')}</Notice>}
    </section>
  );
}

function YourData({ user }: Pick<Account, 'user'>): ReactNode {
  const { isBusy, error, run } = useAction();

  async function download(): Promise<void> {
    const text = JSON.stringify(await call('GET /api/account/data', {}), null, 2);
    saveFile(new Blob([text], { type: 'application/json' }), 'my-data.json');
  }

  async function erase(): Promise<void> {
    await call('DELETE /api/account', {});
    forgetShopper();
    window.location.assign(localPath('/'));
  }

  return (
    <section className={`card stack ${styles.data}`}>
      <h2>{signInText('data.title')}</h2>
      <p className="quiet">{signInText('data.lead')}</p>
      <Button variant="outline" disabled={isBusy} onClick={() => run(download)}>
        <Download size={18} />
        {signInText('data.download')}
      </Button>
      {!worksInShop(user) && (
        <>
          <p className="quiet">{signInText('data.deleteLead')}</p>
          <Button
            variant="plain"
            disabled={isBusy}
            onClick={() => confirm(signInText('data.confirm')) && run(erase)}
          >
            {signInText('data.delete')}
          </Button>
        </>
      )}
      <ErrorNotice error={error} />
    </section>
  );
}

export default function MyAccountPage(): ReactNode {
  const result = usePrivateQuery('GET /api/account', {});
  const { data } = result;
  return (
    <div className="page stack">
      <PageHead title={t('account.title')} />
      {data ? (
        <div className={styles.parts}>
          <Profile user={data.user} />
          <AddressBook addresses={data.addresses} />
          <YourData user={data.user} />
        </div>
      ) : (
        <QueryFallback query={result} />
      )}
    </div>
  );
}
