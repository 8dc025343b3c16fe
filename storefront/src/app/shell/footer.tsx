import { POLICIES } from '@porunai/domain/pages/links';
import { Mail, MapPin, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useShop } from '../../api/use-call';
import { ContactForm } from '../../features/contact/contact-form';
import { t } from '../../text/t';
import { Brand } from '../../ui/theme/brand';
import styles from './footer.module.css';
import { HomeLink } from './home-link';
import { LanguageSwitch } from './language-switch';
import { PaymentLogos, SocialLinks } from './logos';

function ContactDetails(): ReactNode {
  const { address, contactPhone, contactEmail } = useShop();
  return (
    <address className={styles.office}>
      {address && (
        <p>
          <MapPin size={18} />
          {address}
        </p>
      )}
      {contactPhone && (
        <a href={`tel:${contactPhone.replace(/[^+\d]/g, '')}`}>
          <Phone size={18} />
          {contactPhone}
        </a>
      )}
      {contactEmail && (
        <a href={`mailto:${contactEmail}`}>
          <Mail size={18} />
          {contactEmail}
        </a>
      )}
    </address>
  );
}

/** What the law asks a food seller's site to say. */
function SmallPrint(): ReactNode {
  const { legalName, shopName, fssai, grievanceOfficer } = useShop();
  return (
    <ul className={styles.smallPrint}>
      <li>{t('footer.seller', { name: legalName || shopName })}</li>
      {fssai && <li>{t('footer.fssai', { fssai })}</li>}
      {grievanceOfficer && <li>{t('footer.grievance', { officer: grievanceOfficer })}</li>}
    </ul>
  );
}

export function Footer(): ReactNode {
  return (
    <footer id="footer" tabIndex={-1} className={`dark ${styles.footer}`}>
      <div className={`page ${styles.columns}`}>
        <div className={styles.about}>
          <Brand />
          <p>{t('footer.about')}</p>
          <ContactDetails />
          <SocialLinks />
        </div>
        <div className={styles.links}>
          <h2>{t('footer.shop')}</h2>
          <Link to="/shop">{t('nav.shop')}</Link>
          <HomeLink anchor="trending">{t('footer.trending')}</HomeLink>
          <HomeLink anchor="deals">{t('nav.deals')}</HomeLink>
          <Link to="/wishlist">{t('footer.wishlist')}</Link>
          <Link to="/orders">{t('nav.orders')}</Link>
          <LanguageSwitch />
        </div>
        <div className={styles.links}>
          <h2>{t('footer.support')}</h2>
          {(['faqs', ...POLICIES] as const).map((page) => (
            <Link key={page} to={`/${page}`}>
              {t(`help.${page}`)}
            </Link>
          ))}
        </div>
        <div className={styles.message}>
          <h2>{t('contact.title')}</h2>
          <ContactForm />
        </div>
      </div>
      <div className={`page ${styles.last}`}>
        <SmallPrint />
        <PaymentLogos />
      </div>
    </footer>
  );
}
