import { Mail, MapPin, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useBrand, useMenus, useShop } from '../../api/use-call';
import { ContactForm } from '../../features/contact/contact-form';
import { t } from '../../text/t';
import { Brand } from '../../ui/theme/brand';
import styles from './footer.module.css';
import { LanguageSwitch } from './language-switch';
import { PaymentLogos, SocialLinks } from './logos';
import { MenuLink } from './menu-link';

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
  const { tagline, description } = useBrand();
  const columns = useMenus().footer;
  return (
    <footer id="footer" tabIndex={-1} className={`dark ${styles.footer}`}>
      <div className={`page ${styles.columns}`}>
        <div className={styles.about}>
          <Brand isOnDark />
          {tagline && <p className={styles.tagline}>{tagline}</p>}
          {description && <p>{description}</p>}
          <ContactDetails />
          <SocialLinks />
        </div>
        <div className={styles.links}>
          {columns.map(({ heading, links }, column) => (
            <div key={column}>
              <h2>{heading}</h2>
              {links.map((item, index) => (
                <MenuLink key={index} {...item} />
              ))}
              {column === 0 && <LanguageSwitch />}
            </div>
          ))}
          {columns.length === 0 && <LanguageSwitch />}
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
