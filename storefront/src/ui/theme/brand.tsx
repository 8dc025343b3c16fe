import { isWideLogo } from '@porunai/domain/brand/logo';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useBrand, useShop } from '../../api/use-call';
import styles from './brand.module.css';
import { Kolam } from './kolam';

/** A longer name is set smaller, on two lines, so that it fits a phone's header. */
export function useHasLongName(): boolean {
  const logo = useBrand().logoPicture;
  return useShop().shopName.length > 8 && !(logo && isWideLogo(logo));
}

export function Brand({ to = '/', isOnDark }: { to?: string; isOnDark?: boolean }): ReactNode {
  const { shopName } = useShop();
  const logo = useBrand().logoPicture;
  const isWide = logo && isWideLogo(logo);
  const isLong = useHasLongName();
  return (
    <Link to={to} className={`${styles.brand} ${isOnDark ? styles.onDark : ''}`}>
      {logo ? (
        <img
          src={logo.src}
          srcSet={logo.srcSet || undefined}
          sizes={isWide ? '200px' : '56px'}
          width={logo.width}
          height={logo.height}
          alt={isWide ? shopName : ''}
        />
      ) : (
        <Kolam size={30} />
      )}
      {!isWide && <span className={isLong ? styles.long : undefined}>{shopName}</span>}
    </Link>
  );
}
