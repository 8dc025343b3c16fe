import { useEffect, useRef, useState, type FormEvent, type ReactNode } from 'react';
import { call } from '../../api/client';
import { useAction } from '../../api/use-action';
import { useHydrated } from '../../browser/use-hydrated';
import { t } from '../../text/t';
import { Button } from '../../ui/forms/button';
import { focusFault, TextArea, TextField } from '../../ui/forms/field';
import { Notice, type NoticeKind } from '../../ui/feedback/notice';
import styles from './contact-form.module.css';

const NOTICE_MS = 5000;

type Faults = Record<string, string | undefined>;

/** The server checks the message. What it refuses stays in the form, with its reasons under the fields. */
export function ContactForm(): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const { isBusy, error, run } = useAction();
  const [faults, setFaults] = useState<Faults>({});
  const [notice, setNotice] = useState<{ kind: NoticeKind; text: string } | null>(null);
  const isHydrated = useHydrated('heavy');

  useEffect(() => {
    if (!error) return;
    setFaults(error.failure?.fields ?? {});
    const text = error.failure ? t('contact.refused', { error: error.message }) : t('contact.offline');
    setNotice({ kind: 'error', text });
  }, [error]);

  useEffect(() => {
    if (!notice) return undefined;
    if (form.current) focusFault(form.current);
    const timer = setTimeout(() => setNotice(null), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  function send(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (isBusy) return;
    const fields = new FormData(event.currentTarget);
    const typed = (name: string): string => String(fields.get(name));
    run(async () => {
      await call('POST /api/contact', {
        name: typed('name'),
        email: typed('email'),
        message: typed('message'),
      });
      form.current?.reset();
      setFaults({});
      setNotice({ kind: 'success', text: t('contact.sent') });
    });
  }

  const field = (name: 'name' | 'email' | 'message') => ({
    name,
    label: t(`contact.${name}`),
    error: faults[name],
    onChange: () => setFaults((held) => (held[name] ? { ...held, [name]: undefined } : held)),
  });

  // It can't be sent without a script, and a form in the server's HTML has Chromium lay out the footer before the first paint.
  if (!isHydrated) return <div className={styles.room} />;
  return (
    <form ref={form} noValidate className={styles.form} onSubmit={send}>
      <TextField {...field('name')} autoComplete="name" />
      <TextField {...field('email')} type="email" autoComplete="email" />
      <TextArea {...field('message')} className={styles.wide} />
      <div className={styles.wide}>
        <Button type="submit" look="bright" aria-busy={isBusy}>
          {t(isBusy ? 'contact.sending' : 'contact.send')}
        </Button>
        <div aria-live="polite">{notice && <Notice kind={notice.kind}>{notice.text}</Notice>}</div>
      </div>
    </form>
  );
}
