import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './button.module.css';

interface Look {
  /** `bright` is for a dark ground. */
  look?: 'solid' | 'outline' | 'plain' | 'bright';
}

export function buttonClass(look: Look['look'] = 'solid', more = ''): string {
  return `${styles.button} ${styles[look]} ${more}`;
}

export function Button({ look, className, ...props }: Look & ComponentProps<'button'>): ReactNode {
  return <button type="button" className={buttonClass(look, className)} {...props} />;
}

export function ButtonLink({ look, className, ...props }: Look & ComponentProps<typeof Link>): ReactNode {
  return <Link className={buttonClass(look, className)} {...props} />;
}
