import type { SectionWords } from '@porunai/domain/api/catalogue/home';
import type { Group } from '@porunai/domain/api/catalogue/products';
import { language, localName } from '@porunai/domain/i18n/locale';
import { shopPath } from '@porunai/domain/pages/links';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../../text/t';
import { Photo } from '../../../ui/display/photo';
import { Section } from '../../../ui/layout/section';
import styles from './districts.module.css';

export function Districts({ heading, text, districts }: SectionWords & { districts: Group[] }): ReactNode {
  if (districts.length === 0) return null;
  return (
    <div className={styles.band}>
      <Section id="districts" title={heading || t('home.districts')} lead={text || t('home.districtsLead')}>
        <ul className={styles.districts}>
          {districts.map(({ _id, name, nameTa, picture }) => (
            <li key={_id}>
              <Link to={shopPath({ district: name })}>
                <Photo picture={picture} sizes="(min-width: 860px) 150px, 84px" />
                <strong>{localName(name)}</strong>
                {nameTa && language() === 'en' && <span lang="ta">{nameTa}</span>}
              </Link>
            </li>
          ))}
        </ul>
      </Section>
    </div>
  );
}
