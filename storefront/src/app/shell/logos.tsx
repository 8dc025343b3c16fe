import type { ReactNode } from 'react';
import { useShop } from '../../api/use-call';
import { t } from '../../text/t';
import styles from './logos.module.css';

// Other companies' signs, simplified. The icon set has none, so the social ones are drawn in its manner.

const SOCIAL = {
  instagramUrl:
    'M8 3h8a5 5 0 0 1 5 5v8a5 5 0 0 1-5 5H8a5 5 0 0 1-5-5V8a5 5 0 0 1 5-5Zm4 5a4 4 0 1 0 .01 0M17 7h.01',
  facebookUrl: 'M12 2.5a9.5 9.5 0 1 0 .01 0M12.5 21.5V11a3 3 0 0 1 3-3h.5M9.5 13h6',
  youtubeUrl: 'M6 5h12a4 4 0 0 1 4 4v6a4 4 0 0 1-4 4H6a4 4 0 0 1-4-4V9a4 4 0 0 1 4-4Zm4 4v6l5-3Z',
};

export function SocialLinks(): ReactNode {
  const shop = useShop();
  const names = (Object.keys(SOCIAL) as (keyof typeof SOCIAL)[]).filter((name) => shop[name]);
  return (
    <div className={styles.social}>
      {names.map((name) => (
        <a key={name} href={shop[name]} target="_blank" rel="noreferrer" aria-label={t(`social.${name}`)}>
          <svg viewBox="0 0 24 24" width={20} height={20} aria-hidden="true">
            <path d={SOCIAL[name]} />
          </svg>
        </a>
      ))}
    </div>
  );
}

function Logo({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <svg role="img" aria-label={name} viewBox="0 0 56 32" width={56} height={32}>
      {children}
    </svg>
  );
}

/** The ways of paying that the shop offers now. */
export function PaymentLogos(): ReactNode {
  const { paymentMethods } = useShop();
  return (
    <div className={styles.payments}>
      {paymentMethods.includes('upi') && (
        <Logo name={t('brand.upi')}>
          <text x={7} y={21} fontSize={15} fill="#4d4d4d">
            {t('brand.upi')}
          </text>
          <path d="m43 9 6 7-9 7Z" fill="#098041" />
          <path d="m39 9 6 7-9 7Z" fill="#e97626" />
        </Logo>
      )}
      {paymentMethods.includes('card') && (
        <>
          <Logo name={t('brand.rupay')}>
            <text x={4} y={20} fontSize={12} fill="#1b3281">
              {t('brand.rupay')}
            </text>
            <path d="m47.5 11 4.5 5-7 5Z" fill="#098041" />
            <path d="m44.5 11 4.5 5-7 5Z" fill="#e97626" />
          </Logo>
          <Logo name={t('brand.visa')}>
            <text x={28} y={22} fontSize={17} textAnchor="middle" fill="#1434cb">
              {t('brand.visa')}
            </text>
          </Logo>
          <Logo name={t('brand.mastercard')}>
            <circle cx={22} cy={16} r={10} fill="#eb001b" />
            <circle cx={34} cy={16} r={10} fill="#f79e1b" />
            <path d="M28 8a10 10 0 0 1 0 16 10 10 0 0 1 0-16" fill="#ff5f00" />
          </Logo>
        </>
      )}
    </div>
  );
}
