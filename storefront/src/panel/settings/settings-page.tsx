import { COURIER_RULES } from '@porunai/domain/delivery/courier-choice';
import { TAMIL_NADU_DISTRICTS } from '@porunai/domain/delivery/places';
import type { Settings } from '@porunai/domain/settings/settings';
import { useState, type ChangeEvent, type ReactNode } from 'react';
import { call } from '../../api/client';
import { refreshShop, setQueryData, usePrivateQuery } from '../../api/use-call';
import { Button } from '../../ui/forms/button';
import { SelectField, TextArea, TextField } from '../../ui/forms/field';
import { ErrorNotice, Notice } from '../../ui/feedback/notice';
import { useForm } from '../../ui/forms/use-form';
import { PageHead } from '../../ui/layout/page-head';
import { QueryFallback } from '../../ui/feedback/states';
import { useToast } from '../../ui/feedback/toast';
import { useToDo } from '../api/use-to-do';
import footer from '../ui/foot-bar.module.css';
import { InvoiceNotices } from './invoice-notices';
import { changeOf, SECTIONS, shownValue, type FieldName, type Typed } from './settings-form';
import styles from './settings-page.module.css';
import { FIELD_LABELS } from './field-labels';
import { useLeaveGuard } from '../ui/use-leave-guard';
import { useSectionInView } from '../ui/use-section-in-view';
import { settingsText } from './text';
import { WeekdaysField } from './weekdays-field';

const NUMERIC =
  /Days|Fee|Above|Amount|Pack|Quantity|Capacity|Minutes|Number|Percent|Stock|fssai|pickupPin|^box/;
const LONG: FieldName[] = [
  'address',
  'addressTa',
  'blockedPins',
  'codExcludedPins',
  'closedDays',
  'pauseMessage',
  'pauseMessageTa',
];
const SWITCHES: FieldName[] = [
  'cashOnDelivery',
  'netBanking',
  'ordersPaused',
  'compositionScheme',
  'showDistricts',
  'showTableAndCounter',
  'collectAtShop',
  'guestCheckout',
];

function SettingsForm({ settings }: { settings: Settings }): ReactNode {
  const [typed, setTyped] = useState<Typed>({});
  const { ref, isBusy, error, handleSubmit } = useForm();
  const [toast, showToast] = useToast(5);
  const toDo = useToDo();
  const hasCourier = Boolean(toDo.data?.courier);
  const sections = Object.entries(SECTIONS).filter(([section]) => hasCourier || section !== 'courier');
  useSectionInView(true);
  const isUnsaved = Object.entries(typed).some(
    ([field, text]) => text !== shownValue(settings, field as FieldName),
  );
  useLeaveGuard(isUnsaved, settingsText('settings.unsaved'));

  async function save(): Promise<void> {
    const sent = typed;
    setQueryData('GET /api/settings', {}, await call('PUT /api/settings', changeOf(sent, settings)));
    setTyped((now) =>
      Object.fromEntries(Object.entries(now).filter(([field, text]) => sent[field as FieldName] !== text)),
    );
    refreshShop();
    void toDo.mutate();
    showToast('success', settingsText('settings.saved'));
  }

  function control(field: FieldName): ReactNode {
    const [label, hint] = FIELD_LABELS[field];
    const errors = Object.entries(error?.failure?.fields ?? {});
    const type = (value: string): void => setTyped((old) => ({ ...old, [field]: value }));
    const props = {
      label,
      hint,
      value: typed[field] ?? shownValue(settings, field),
      error: errors.find(([path]) => path === field || path.startsWith(`${field}.`))?.[1],
      onChange: ({ target }: ChangeEvent<{ value: string }>) => type(target.value),
    };
    if (field === 'closedWeekdays') return <WeekdaysField key={field} {...props} onChange={type} />;
    if (LONG.includes(field)) return <TextArea key={field} {...props} />;
    if (SWITCHES.includes(field)) {
      const options = [
        ['false', settingsText('settings.off')] as const,
        ['true', settingsText('settings.on')] as const,
      ];
      return <SelectField key={field} {...props} options={options} />;
    }
    if (field === 'courierRule')
      return (
        <SelectField
          key={field}
          {...props}
          options={COURIER_RULES.map((rule) => [rule, settingsText(`rule.${rule}`)])}
        />
      );
    if (field === 'homeDistrict')
      return (
        <SelectField key={field} {...props} options={TAMIL_NADU_DISTRICTS.map((name) => [name, name])} />
      );
    return <TextField key={field} {...props} inputMode={NUMERIC.test(field) ? 'decimal' : undefined} />;
  }

  return (
    <form ref={ref} className="stack" onSubmit={handleSubmit(save)} noValidate>
      {sections.map(([section, fields]) => (
        <section key={section} id={section} className="card stack">
          <h2>{settingsText(`settings.${section as keyof typeof SECTIONS}`)}</h2>
          {section === 'identity' && !settings.gstin && (
            <Notice kind="info">{settingsText('settings.noGstin')}</Notice>
          )}
          {section === 'invoices' && <InvoiceNotices settings={settings} />}
          <div className={styles.fields}>{fields.map(control)}</div>
        </section>
      ))}
      <div className={footer.bar}>
        <ErrorNotice error={error} />
        <Button type="submit" disabled={isBusy || Object.keys(typed).length === 0}>
          {settingsText('settings.save')}
        </Button>
      </div>
      {toast}
    </form>
  );
}

export default function SettingsPage(): ReactNode {
  const result = usePrivateQuery('GET /api/settings', {});
  return (
    <>
      <PageHead title={settingsText('settings.title')} />
      {result.data ? <SettingsForm settings={result.data} /> : <QueryFallback query={result} />}
    </>
  );
}
