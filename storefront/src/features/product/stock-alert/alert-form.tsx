import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { t } from '../../../text/t';
import { ErrorNotice, Notice } from '../../../ui/feedback/notice';
import { RetryNotice } from '../../../ui/feedback/retry-notice';
import { Button } from '../../../ui/forms/button';
import { SelectField, TextField } from '../../../ui/forms/field';
import { useForm } from '../../../ui/forms/use-form';
import { formText } from './form-text';
import { useAlerts } from './use-alerts';

interface Props {
  /** Those that are sold out. */
  packs: { sku: string; label: string }[];
  firstSku: string;
}

export function AlertForm({ packs, firstSku }: Props): ReactNode {
  const [wanted, setWanted] = useState(firstSku);
  const { alerts, contact, error, reload, ask, withdraw } = useAlerts(packs.map(({ sku }) => sku));
  const form = useForm();
  const titleId = useId();
  const section = useRef<HTMLElement>(null);
  // The button that had the focus has just made way for this.
  useEffect(() => section.current?.focus(), []);

  const { sku = '', label: pack = '' } = packs.find((each) => each.sku === wanted) ?? packs[0] ?? {};
  const alert = alerts?.find((each) => each.sku === sku);
  const to = (alert ? alert.to : contact) ?? '';
  const isTyping = !alert && !contact;
  const submit = form.handleSubmit((valueOf) => (alert ? withdraw(sku) : ask(sku, valueOf('email'))));

  return (
    <section ref={section} tabIndex={-1} aria-labelledby={titleId} className="card stack">
      <h2 id={titleId}>{formText('title')}</h2>
      {!alerts && error && <RetryNotice text={error.message} onRetry={reload} />}
      {!alerts && !error && <p className="quiet">{t('page.loading')}</p>}
      {alerts && (
        <form ref={form.ref} className="stack" noValidate onChange={form.clearError} onSubmit={submit}>
          {packs.length > 1 && (
            <SelectField
              label={formText('pack')}
              options={packs.map((each) => [each.sku, each.label])}
              value={sku}
              onChange={({ target }) => setWanted(target.value)}
            />
          )}
          {alert ? (
            <Notice kind="success">{formText(to ? 'waitingAt' : 'waiting', { pack, to })}</Notice>
          ) : (
            <p>{formText(to ? 'promiseTo' : 'promise', { pack, to })}</p>
          )}
          {isTyping && (
            <TextField {...form.field('email')} label={formText('email')} type="email" autoComplete="email" />
          )}
          {!(isTyping && form.errorOf('email')) && <ErrorNotice error={form.error} />}
          {/* A second tap on Tell me must not land on Do not tell me. */}
          <Button
            type="submit"
            variant={alert ? 'outline' : 'solid'}
            aria-disabled={form.isBusy}
            onClick={(event) => event.detail > 1 && event.preventDefault()}
          >
            {formText(alert ? 'withdraw' : 'ask')}
          </Button>
        </form>
      )}
    </section>
  );
}
