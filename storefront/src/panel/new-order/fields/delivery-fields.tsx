import type { ReactNode } from 'react';
import { Choice, Choices } from '../../../ui/forms/choice';
import { Notice } from '../../../ui/feedback/notice';
import { today } from '../../orders/dispatch-days';
import { DispatchField } from '../../orders/dispatch-field';
import { Checkbox } from '../../ui/checkbox';
import { AddressFields } from './address-fields';
import { mayHandOver } from '../draft';
import { newOrderText } from '../text';
import type { NewOrder } from '../use-new-order';
import type { KnownBuyer } from '../use-known-buyer';
import { useCan } from '../../api/use-can';
import { PeopleFields } from '../../orders/recipients/people-fields';
import { manyText } from '../../orders/recipients/text';
import { TextArea } from '../../../ui/forms/field';

export function DeliveryFields({
  newOrder,
  known,
}: {
  newOrder: NewOrder;
  known: KnownBuyer | undefined;
}): ReactNode {
  const can = useCan();
  const { draft, change, quote } = newOrder;

  const hindrances = quote?.hindrances.map(({ message }) => message).join(' ');
  // The quote doesn't know of a day that was typed, so only placing the order tells that its food would not arrive fresh.
  const mayInsist =
    hindrances || draft.despiteLimits || newOrder.form.error?.failure?.code === 'NOT_DELIVERABLE';
  const { isCollected, isForMany } = draft;
  const chosen = isForMany ? 'many' : isCollected ? 'collect' : 'deliver';

  function choose(way: typeof chosen): void {
    const isMany = way === 'many';
    change({
      isCollected: way === 'collect',
      isForMany: isMany,
      ...(isMany && draft.payment === 'cod' && { payment: 'link' }),
    });
  }
  return (
    <section className="card stack">
      <h2 className="unseen">{newOrderText('to.title')}</h2>
      <Choices legend={newOrderText('to.way')} hideLegend>
        {(['deliver', 'collect', 'many'] as const).map((way) => (
          <Choice key={way} name="way" checked={way === chosen} onChange={() => choose(way)}>
            {newOrderText(`to.${way}`)}
          </Choice>
        ))}
      </Choices>
      {chosen === 'deliver' && <AddressFields {...{ newOrder, known }} />}
      {isForMany && (
        <PeopleFields
          list={draft}
          quote={quote}
          onChange={(people) => change({ people })}
          onRead={() => change({ despiteLimits: false })}
        >
          <TextArea label={manyText('many.note')} rows={2} {...newOrder.field('giftNote', 'gift.note')} />
        </PeopleFields>
      )}
      {hindrances && !isForMany && <Notice kind="info">{hindrances}</Notice>}
      {mayInsist && can('orders.manage') && (
        <Checkbox checked={draft.despiteLimits} onChange={(despiteLimits) => change({ despiteLimits })}>
          {newOrderText('to.anyway')}
        </Checkbox>
      )}
      {mayHandOver(draft) && (
        <Checkbox checked={draft.isHandedOver} onChange={(isHandedOver) => change({ isHandedOver })}>
          {newOrderText('to.handedOver')}
        </Checkbox>
      )}
      {!(mayHandOver(draft) && draft.isHandedOver) && (
        <DispatchField
          typed={draft.dispatchDate}
          usual={draft.channel === 'counter' && isCollected ? today() : quote?.dispatchDate}
          isCollected={isCollected}
          error={newOrder.form.errorOf('dispatchDate')}
          onChange={(dispatchDate) => change({ dispatchDate })}
        />
      )}
    </section>
  );
}
