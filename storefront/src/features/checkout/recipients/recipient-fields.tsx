import type { ReactNode } from 'react';
import { legiblePack, packName } from '@porunai/domain/catalogue/pack';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { formatRupees } from '@porunai/domain/money/paise';
import { maxPurchasable } from '@porunai/domain/orders/cart';
import { MAX_SHOPPER_RECIPIENTS } from '@porunai/domain/orders/recipients/limits';
import { orderOptionsText } from '../../../text/order-options-text';
import { recipientsText } from '../../../text/recipients-text';
import { t } from '../../../text/t';
import { Notice } from '../../../ui/feedback/notice';
import { Button } from '../../../ui/forms/button';
import { TextArea, TextField, type FieldProps } from '../../../ui/forms/field';
import { Stepper } from '../../../ui/forms/stepper';
import { withTyped, type AddressValues } from '../../address/address-values';
import { RegionFields } from '../../address/region-fields';
import { keyOf, recipientFrom, type Recipients, type TypedRecipient } from './use-recipients';
import layout from '../../../ui/forms/form-layout.module.css';
import styles from './recipient-fields.module.css';

function RecipientCard({
  recipients,
  at,
  one,
}: {
  recipients: Recipients;
  at: number;
  one: TypedRecipient;
}): ReactNode {
  const {
    all,
    items,
    countOf,
    errorOf,
    quoteState: { shown },
  } = recipients;
  const number = at + 1;
  const change = (changed: (old: TypedRecipient) => Partial<TypedRecipient>): void =>
    recipients.change((list) => list.map((old, place) => (place === at ? { ...old, ...changed(old) } : old)));
  const messageOf = (part: Parameters<typeof errorOf>[1]): string | undefined => {
    const key = errorOf(at, part);
    return key && formatMessage(key);
  };
  // The browser would offer its owner's address.
  const field = (part: keyof AddressValues): FieldProps & { autoComplete: string } => ({
    name: `recipients.${at}.${part}`,
    autoComplete: 'off',
    value: one.address[part],
    error: messageOf(part),
    onChange: ({ target: { value } }) =>
      change(({ address }) => ({ address: withTyped(address, part, value) })),
  });
  const quoted = shown?.recipients?.length === all.length ? shown.recipients[at] : undefined;
  const hindrances = quoted ? shown?.hindrances.filter(({ recipient }) => recipient === number) : [];

  return (
    <section className="card stack" aria-label={recipientsText('title', { number })}>
      <h2>{recipientsText('title', { number })}</h2>
      <div className={layout.fields}>
        <RegionFields
          field={field}
          onPlace={(place) => change(({ address }) => ({ address: { ...address, ...place } }))}
        />
        <TextField label={orderOptionsText('gift.name')} {...field('name')} />
        <TextField label={orderOptionsText('gift.phone')} type="tel" {...field('phone')} />
      </div>
      <TextField label={t('checkout.street')} {...field('street')} />
      <TextArea
        label={orderOptionsText('gift.note')}
        rows={2}
        value={one.note}
        error={messageOf('note')}
        onChange={({ target: { value } }) => change(() => ({ note: value }))}
      />
      <ul className={styles.packs} aria-label={recipientsText('packs')}>
        {items.map((item) => {
          const name = packName(item.name, legiblePack(item.weight));
          return (
            <li key={keyOf(item)}>
              {name}
              <Stepper
                name={name}
                value={countOf(at, item)}
                min={0}
                max={maxPurchasable(item, item.limit)}
                onChange={(count) =>
                  change(({ counts }) => ({ counts: { ...counts, [keyOf(item)]: count } }))
                }
              />
            </li>
          );
        })}
      </ul>
      {errorOf(at, 'packs') && <Notice kind="error">{recipientsText('noPacks')}</Notice>}
      {hindrances?.map(({ message }) => (
        <Notice key={message} kind="error">
          {message}
        </Notice>
      ))}
      {quoted?.duplicateOf && (
        <Notice kind="info">{recipientsText('duplicate', { number: quoted.duplicateOf })}</Notice>
      )}
      {quoted && (
        <p className="quiet">{recipientsText('fee', { amount: formatRupees(quoted.deliveryFee) })}</p>
      )}
      {all.length > 2 && (
        <Button
          variant="plain"
          className={styles.start}
          onClick={() => recipients.change((list) => list.filter((_, place) => place !== at))}
        >
          {recipientsText('remove', { number })}
        </Button>
      )}
    </section>
  );
}

export default function RecipientFields({
  recipients,
  onSingle,
}: {
  recipients: Recipients;
  onSingle(): void;
}): ReactNode {
  return (
    <>
      <p>{recipientsText('each')}</p>
      <Button variant="plain" className={styles.start} onClick={onSingle}>
        {recipientsText('single')}
      </Button>
      {recipients.all.map((one, at) => (
        <RecipientCard key={at} {...{ recipients, at, one }} />
      ))}
      {recipients.all.length < MAX_SHOPPER_RECIPIENTS ? (
        <Button variant="outline" onClick={() => recipients.change((list) => [...list, recipientFrom()])}>
          {recipientsText('add')}
        </Button>
      ) : (
        <p className="quiet">{recipientsText('most', { count: MAX_SHOPPER_RECIPIENTS })}</p>
      )}
    </>
  );
}
