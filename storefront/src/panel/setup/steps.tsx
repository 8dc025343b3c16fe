import type { SetupStatus } from '@porunai/domain/api/shop/setup';
import { cmsPath } from '@porunai/domain/pages/links';
import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { call } from '../../api/client';
import { useAction } from '../../api/use-action';
import { remember } from '../../api/use-call';
import { Button } from '../../ui/forms/button';
import { ErrorNotice } from '../../ui/feedback/notice';
import { SETTINGS_TEXT } from '../settings/field-labels';
import styles from './setup.module.css';
import { openingText } from './text';

type StepName = SetupStatus['steps'][number]['name'];

function PolicyActions(): ReactNode {
  const { isBusy, error, run } = useAction();
  const confirm = async (): Promise<void> =>
    remember('GET /api/admin/opening', {}, await call('POST /api/admin/opening/policies', {}));
  return (
    <>
      <a href={cmsPath('policy')}>{openingText('policies.go')}</a>
      <Button look="outline" disabled={isBusy} onClick={() => run(confirm)}>
        {openingText('policies.read')}
      </Button>
      <ErrorNotice error={error} />
    </>
  );
}

const TO_TESTS = <Link to="/admin/opening#services">{openingText('services.go')}</Link>;
const ACTIONS: Record<StepName, ReactNode> = {
  details: <Link to="/admin/settings">{openingText('details.go')}</Link>,
  payment: <Link to="/admin/settings#payments">{openingText('payment.go')}</Link>,
  signIn: TO_TESTS,
  mail: TO_TESTS,
  policies: <PolicyActions />,
  product: (
    <>
      <a href={`${cmsPath('product')}/create`}>{openingText('product.go')}</a>
      <Link to="/admin/import">{openingText('product.import')}</Link>
    </>
  ),
  proxy: null,
};

function Advice({ step, opening }: { step: StepName; opening: SetupStatus }): ReactNode {
  const awaitsTest =
    step === 'payment' && opening.services.some(({ name, isSetUp }) => name === 'razorpay' && isSetUp);
  const names = opening.missingDetails.map((name) => SETTINGS_TEXT[name][0]).join(', ');
  return (
    <>
      <p>{openingText(awaitsTest ? 'payment.test' : `${step}.how`, { names })}</p>
      <div className={styles.actions}>{awaitsTest ? TO_TESTS : ACTIONS[step]}</div>
    </>
  );
}

export function progressOf({ steps }: SetupStatus): string {
  return openingText('progress', { done: steps.filter(({ isDone }) => isDone).length, total: steps.length });
}

export function Steps({ opening }: { opening: SetupStatus }): ReactNode {
  return (
    <ol className={styles.steps}>
      {opening.steps.map(({ name, isDone }) => {
        const Mark = isDone ? CircleCheck : Circle;
        return (
          <li key={name} data-done={isDone}>
            <Mark size={22} role="img" aria-label={openingText(isDone ? 'done' : 'toDo')} />
            <h3>{openingText(name)}</h3>
            {!isDone && <Advice step={name} opening={opening} />}
          </li>
        );
      })}
    </ol>
  );
}
