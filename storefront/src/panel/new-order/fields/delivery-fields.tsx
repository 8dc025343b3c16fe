import type { ReactNode } from 'react';
import { Choice, Choices } from '../../../ui/forms/choice';
import { Notice } from '../../../ui/feedback/notice';
import { today } from '../../orders/dispatch-days';
import { DispatchField } from '../../orders/dispatch-field';
import { Tick } from '../../ui/checkbox';
import { AddressFields } from './address-fields';
import { mayHandOver } from '../draft';
import { takingText } from '../text';
import type { Entry } from '../use-new-order';
import type { Known } from '../use-known-buyer';

export function DeliveryFields({ entry, known }: { entry: Entry; known: Known | undefined }): ReactNode {
  const { draft, change, quote } = entry;
  const { isCollected } = draft;
  return (
    <section className="card stack">
      <h2 className="unseen">{takingText('to.title')}</h2>
      <Choices legend={takingText('to.way')} hideLegend>
        {[false, true].map((collects) => (
          <Choice
            key={String(collects)}
            name="way"
            checked={collects === isCollected}
            onChange={() => change({ isCollected: collects })}
          >
            {takingText(collects ? 'to.collect' : 'to.deliver')}
          </Choice>
        ))}
      </Choices>
      {!isCollected && <AddressFields {...{ entry, known }} />}
      {quote && quote.hindrances.length > 0 && (
        <>
          <Notice kind="info">{quote.hindrances.map(({ message }) => message).join(' ')}</Notice>
          <Tick isOn={draft.despiteLimits} onChange={(despiteLimits) => change({ despiteLimits })}>
            {takingText('to.anyway')}
          </Tick>
        </>
      )}
      {mayHandOver(draft) && (
        <Tick isOn={draft.isHandedOver} onChange={(isHandedOver) => change({ isHandedOver })}>
          {takingText('to.handedOver')}
        </Tick>
      )}
      {!(mayHandOver(draft) && draft.isHandedOver) && (
        <DispatchField
          typed={draft.dispatchDate}
          usual={draft.channel === 'counter' && isCollected ? today() : quote?.dispatchDate}
          isCollected={isCollected}
          error={entry.form.errorOf('dispatchDate')}
          onChange={(dispatchDate) => change({ dispatchDate })}
        />
      )}
    </section>
  );
}
