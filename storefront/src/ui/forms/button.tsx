import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './button.module.css';

interface VariantProps {
  /** `bright` is for a dark ground. */
  variant?: 'solid' | 'outline' | 'plain' | 'bright';
}

export function buttonClass(variant: VariantProps['variant'] = 'solid', more = ''): string {
  return `${styles.button} ${styles[variant]} ${more}`;
}

export function Button({ variant, className, ...props }: VariantProps & ComponentProps<'button'>): ReactNode {
  return <button type="button" className={buttonClass(variant, className)} {...props} />;
}

export function ButtonLink({
  variant,
  className,
  ...props
}: VariantProps & ComponentProps<typeof Link>): ReactNode {
  return <Link className={buttonClass(variant, className)} {...props} />;
}
