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

export function DeliveryFields({
  newOrder,
  known,
}: {
  newOrder: NewOrder;
  known: KnownBuyer | undefined;
}): ReactNode {
  const can = useCan();
  const { draft, change, quote } = newOrder;
  const { isCollected } = draft;
  const hindrances = quote?.hindrances.map(({ message }) => message).join(' ');
  // The quote doesn't know of a day that was typed, so only placing the order tells that its food would not arrive fresh.
  const mayInsist =
    hindrances || draft.despiteLimits || newOrder.form.error?.failure?.code === 'NOT_DELIVERABLE';
  return (
    <section className="card stack">
      <h2 className="unseen">{newOrderText('to.title')}</h2>
      <Choices legend={newOrderText('to.way')} hideLegend>
        {[false, true].map((collects) => (
          <Choice
            key={String(collects)}
            name="way"
            checked={collects === isCollected}
            onChange={() => change({ isCollected: collects })}
          >
            {newOrderText(collects ? 'to.collect' : 'to.deliver')}
          </Choice>
        ))}
      </Choices>
      {!isCollected && <AddressFields {...{ newOrder, known }} />}
      {hindrances && <Notice kind="info">{hindrances}</Notice>}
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
