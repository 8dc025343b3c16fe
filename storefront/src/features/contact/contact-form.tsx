import { useEffect, useState, type ReactNode } from 'react';
import { asCallError, call } from '../../api/client';
import { useHydrated } from '../../browser/use-hydrated';
import { t } from '../../text/t';
import { Button } from '../../ui/forms/button';
import { focusFirstError, TextArea, TextField } from '../../ui/forms/field';
import { Notice, type NoticeKind } from '../../ui/feedback/notice';
import { useForm, type ValueOf } from '../../ui/forms/use-form';
import styles from './contact-form.module.css';

const NOTICE_MS = 5000;

type ErrorsByField = Record<string, string | undefined>;

/** The server checks the message. What it refuses stays in the form, with its reasons under the fields. */
export function ContactForm(): ReactNode {
  const { ref: form, isBusy, handleSubmit } = useForm();
  // Unlike a sign-in form's errors, each stays until its own field is changed.
  const [errors, setErrors] = useState<ErrorsByField>({});
  const [notice, setNotice] = useState<{ kind: NoticeKind; text: string } | null>(null);
  const isHydrated = useHydrated('heavy');

  useEffect(() => {
    if (!notice) return undefined;
    if (form.current) focusFirstError(form.current);
    const timer = setTimeout(() => setNotice(null), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice, form]);

  async function send(valueOf: ValueOf): Promise<void> {
    try {
      await call('POST /api/contact', {
        name: valueOf('name'),
        email: valueOf('email'),
        message: valueOf('message'),
      });
      form.current?.reset();
      setErrors({});
      setNotice({ kind: 'success', text: t('contact.sent') });
    } catch (thrown) {
      const { failure, message } = asCallError(thrown);
      setErrors(failure?.fields ?? {});
      setNotice({
        kind: 'error',
        text: failure ? t('contact.refused', { error: message }) : t('contact.offline'),
      });
    }
  }

  const field = (name: 'name' | 'email' | 'message') => ({
    name,
    label: t(`contact.${name}`),
    error: errors[name],
    onChange: () => setErrors((held) => (held[name] ? { ...held, [name]: undefined } : held)),
  });

  // It can't be sent without a script, and a form in the server's HTML has Chromium lay out the footer before the first paint.
  if (!isHydrated) return <div className={styles.room} />;
  return (
    <form ref={form} noValidate className={styles.form} onSubmit={handleSubmit(send)}>
      <TextField {...field('name')} autoComplete="name" />
      <TextField {...field('email')} type="email" autoComplete="email" />
      <TextArea {...field('message')} className={styles.wide} />
      <div className={styles.wide}>
        <Button type="submit" variant="bright" aria-busy={isBusy}>
          {t(isBusy ? 'contact.sending' : 'contact.send')}
        </Button>
        <div aria-live="polite">{notice && <Notice kind={notice.kind}>{notice.text}</Notice>}</div>
      </div>
    </form>
  );
}
