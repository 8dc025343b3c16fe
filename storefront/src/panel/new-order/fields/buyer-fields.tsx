import { ADMIN_CHANNELS } from '@porunai/domain/orders/statuses';
import { typedPhone } from '@porunai/domain/validation/input-masks';
import type { ReactNode } from 'react';
import { Choice, Choices } from '../../../ui/forms/choice';
import { TextField } from '../../../ui/forms/field';
import { namesRecipient, withChannel } from '../draft';
import styles from '../new-order.module.css';
import { newOrderText } from '../text';
import type { NewOrder } from '../use-new-order';

export function BuyerFields({ newOrder, isKnown }: { newOrder: NewOrder; isKnown: boolean }): ReactNode {
  const { draft, change, field } = newOrder;
  function control(part: 'phone' | 'name'): ReturnType<NewOrder['field']> & { label: string } {
    const label = newOrderText(`buyer.${part}`);
    return {
      label: draft.channel === 'counter' ? newOrderText('buyer.optional', { label }) : label,
      ...field(part, `buyer.${part}`, ...(namesRecipient(draft) ? [] : [`shippingAddress.${part}`])),
    };
  }
  return (
    <section className="card stack">
      <h2 className="unseen">{newOrderText('buyer.title')}</h2>
      <Choices legend={newOrderText('buyer.channel')} hideLegend>
        {ADMIN_CHANNELS.map((channel) => (
          <Choice
            key={channel}
            name="channel"
            checked={channel === draft.channel}
            onChange={() => change(withChannel(draft, channel))}
          >
            {newOrderText(`channel.${channel}`)}
          </Choice>
        ))}
      </Choices>
      <div className={styles.fields}>
        <TextField
          type="tel"
          name="phone"
          {...control('phone')}
          hint={isKnown ? newOrderText('buyer.known') : undefined}
          onChange={(event) => change({ phone: typedPhone(event.target.value) })}
        />
        <TextField autoCapitalize="words" {...control('name')} />
      </div>
    </section>
  );
}
