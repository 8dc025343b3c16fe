import type { FormEvent, ReactNode } from 'react';
import { call } from '../../api/client';
import { startSession } from '../../api/session';
import { useAction } from '../../api/use-action';
import { t } from '../../text/t';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/field';
import { Notice } from '../../ui/notice';

export function EmailForm(): ReactNode {
  const { isBusy, error, run, clearError } = useAction();

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const typed = { email: String(form.get('email')), password: String(form.get('password')) };
    run(async () => startSession(await call('POST /api/login', typed)));
  }

  return (
    <form className="stack" onSubmit={submit} onChange={clearError} noValidate>
      <TextField label={t('signIn.email')} name="email" type="email" autoComplete="username" />
      <TextField
        label={t('signIn.password')}
        name="password"
        type="password"
        autoComplete="current-password"
      />
      {error && <Notice kind="error">{error.message}</Notice>}
      <Button type="submit" disabled={isBusy}>
        {t('signIn.title')}
      </Button>
    </form>
  );
}
