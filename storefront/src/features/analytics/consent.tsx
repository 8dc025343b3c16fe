import { trackerNames } from '@porunai/domain/settings/trackers';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useUser, worksInShop } from '../../api/session';
import { useShop } from '../../api/use-call';
import { consentText } from '../../text/consent-text';
import { Button } from '../../ui/forms/button';
import { choice, REFUSED, useHasAgreed } from './choice';
import styles from './consent.module.css';
import { forgetPlaced } from './purchases';
import { removeTrackerCookies } from './trackers';
import { Tracking } from './tracking';

/** These addresses hold a secret, and a tracker's script reads both the page's address and the one before it. */
const PRIVATE = /\/(order\/|reset-password|verify-email|inbox)/i;

function mayHoldSecret(): boolean {
  const opened = performance.getEntriesByType('navigation')[0]?.name ?? '';
  return [opened, window.location.href, document.referrer].some((address) => PRIVATE.test(address));
}

/** Asks the shopper, and only after a yes loads the shop's trackers. The admin and the staff are never tracked. */
export default function Consent(): ReactNode {
  const names = trackerNames(useShop());
  const chosen = choice.use();
  const [isReopened, setReopened] = useState(false);
  const isStaff = worksInShop(useUser());
  const isAgreed = useHasAgreed();
  if (window.parent !== window) return null;

  function choose(isYes: boolean): void {
    choice.set(isYes ? names : REFUSED);
    if (!isYes) {
      removeTrackerCookies();
      forgetPlaced();
    }
    setReopened(false);
  }

  return (
    <aside aria-label={consentText('consent.title')} className={styles.place}>
      {isAgreed && !isStaff && !mayHoldSecret() && <Tracking />}
      <button type="button" className="dark" onClick={() => setReopened(true)}>
        {consentText('consent.title')}
      </button>
      {(isReopened || !(isAgreed || chosen === REFUSED)) && (
        <div className={`card ${styles.question}`}>
          <p>
            {consentText('consent.question', { names })}{' '}
            <Link to="/privacy-policy">{consentText('consent.policy')}</Link>
          </p>
          <Button variant="outline" autoFocus={isReopened} onClick={() => choose(false)}>
            {consentText('consent.no')}
          </Button>
          <Button variant="outline" onClick={() => choose(true)}>
            {consentText('consent.yes')}
          </Button>
        </div>
      )}
    </aside>
  );
}
