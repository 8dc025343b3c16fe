import type { SetupStatus } from '@porunai/domain/api/shop/setup';
import { cmsPath } from '@porunai/domain/pages/links';
import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { call } from '../../api/client';
import { useAction } from '../../api/use-action';
import { setQueryData } from '../../api/use-call';
import { Button } from '../../ui/forms/button';
import { ErrorNotice } from '../../ui/feedback/notice';
import { FIELD_LABELS } from '../settings/field-labels';
import styles from './setup.module.css';
import { setupText } from './text';

type StepName = SetupStatus['steps'][number]['name'];

/** For a step of which only the owner knows that it is done. */
function DoneButton({ step, children }: { step: 'policies' | 'redirects'; children: ReactNode }): ReactNode {
  const { isBusy, error, run } = useAction();
  const confirm = async (): Promise<void> =>
    setQueryData('GET /api/admin/opening', {}, await call(`POST /api/admin/opening/${step}`, {}));
  return (
    <>
      <Button variant="outline" disabled={isBusy} onClick={() => run(confirm)}>
        {children}
      </Button>
      <ErrorNotice error={error} />
    </>
  );
}

const TO_TESTS = <Link to="/admin/opening#services">{setupText('services.go')}</Link>;
const ACTIONS: Record<StepName, ReactNode> = {
  details: <Link to="/admin/settings">{setupText('details.go')}</Link>,
  payment: <Link to="/admin/settings#payments">{setupText('payment.go')}</Link>,
  signIn: TO_TESTS,
  mail: TO_TESTS,
  brand: <Link to="/admin/look">{setupText('brand.go')}</Link>,
  policies: (
    <>
      <a href={cmsPath('policy')}>{setupText('policies.go')}</a>
      <DoneButton step="policies">{setupText('policies.read')}</DoneButton>
    </>
  ),
  redirects: (
    <>
      <Link to="/admin/redirects">{setupText('redirects.go')}</Link>
      <DoneButton step="redirects">{setupText('redirects.none')}</DoneButton>
    </>
  ),
  product: (
    <>
      <a href={`${cmsPath('product')}/create`}>{setupText('product.go')}</a>
      <Link to="/admin/import">{setupText('product.import')}</Link>
    </>
  ),
  twoStep: <Link to="/admin/two-step">{setupText('twoStep.go')}</Link>,
  proxy: null,
};

function Advice({ step, setup }: { step: StepName; setup: SetupStatus }): ReactNode {
  const awaitsTest =
    step === 'payment' && setup.services.some(({ name, isSetUp }) => name === 'razorpay' && isSetUp);
  const names = setup.missingDetails.map((name) => FIELD_LABELS[name][0]).join(', ');
  return (
    <>
      <p>{setupText(awaitsTest ? 'payment.test' : `${step}.how`, { names })}</p>
      <div className={styles.actions}>{awaitsTest ? TO_TESTS : ACTIONS[step]}</div>
    </>
  );
}

export function progressOf({ steps }: SetupStatus): string {
  return setupText('progress', { done: steps.filter(({ isDone }) => isDone).length, total: steps.length });
}

export function Steps({ setup }: { setup: SetupStatus }): ReactNode {
  return (
    <ol className={styles.steps}>
      {setup.steps.map(({ name, isDone }) => {
        const Mark = isDone ? CircleCheck : Circle;
        return (
          <li key={name} data-done={isDone}>
            <Mark size={22} role="img" aria-label={setupText(isDone ? 'done' : 'toDo')} />
            <h3>{setupText(name)}</h3>
            {!isDone && <Advice step={name} setup={setup} />}
          </li>
        );
      })}
    </ol>
  );
}
