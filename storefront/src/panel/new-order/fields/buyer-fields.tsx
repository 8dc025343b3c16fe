import { ADMIN_CHANNELS } from '@porunai/domain/orders/lifecycle';
import { typedPhone } from '@porunai/domain/validation/input-masks';
import type { ReactNode } from 'react';
import { Choice, Choices } from '../../../ui/forms/choice';
import { TextField } from '../../../ui/forms/field';
import { namesRecipient, withChannel } from '../draft';
import styles from '../new-order.module.css';
import { takingText } from '../text';
import type { Entry } from '../use-new-order';

export function BuyerFields({ entry, isKnown }: { entry: Entry; isKnown: boolean }): ReactNode {
  const { draft, change, field } = entry;
  function control(part: 'phone' | 'name'): ReturnType<Entry['field']> & { label: string } {
    const label = takingText(`buyer.${part}`);
    return {
      label: draft.channel === 'counter' ? takingText('buyer.optional', { label }) : label,
      ...field(part, `buyer.${part}`, ...(namesRecipient(draft) ? [] : [`shippingAddress.${part}`])),
    };
  }
  return (
    <section className="card stack">
      <h2 className="unseen">{takingText('buyer.title')}</h2>
      <Choices legend={takingText('buyer.channel')} hideLegend>
        {ADMIN_CHANNELS.map((channel) => (
          <Choice
            key={channel}
            name="channel"
            checked={channel === draft.channel}
            onChange={() => change(withChannel(draft, channel))}
          >
            {takingText(`channel.${channel}`)}
          </Choice>
        ))}
      </Choices>
      <div className={styles.fields}>
        <TextField
          type="tel"
          name="phone"
          {...control('phone')}
          hint={isKnown ? takingText('buyer.known') : undefined}
          onChange={(event) => change({ phone: typedPhone(event.target.value) })}
        />
        <TextField autoCapitalize="words" {...control('name')} />
      </div>
    </section>
  );
}
