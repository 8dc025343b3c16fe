import type { ComponentProps, ReactNode } from 'react';
import { buttonClass } from '../../ui/forms/button';
import styles from './import.module.css';

interface Props extends Pick<ComponentProps<'input'>, 'accept' | 'multiple' | 'disabled' | 'children'> {
  look: 'solid' | 'outline';
  isFolder?: boolean;
  onChoose(files: File[]): void;
}

export function FileButton({ look, isFolder, onChoose, children, ...input }: Props): ReactNode {
  return (
    <label className={buttonClass(look, `${styles.fileButton} ${isFolder ? styles.folder : ''}`)}>
      <input
        type="file"
        className="unseen"
        {...input}
        {...(isFolder && { webkitdirectory: '' })}
        onChange={({ target }) => {
          onChoose([...(target.files ?? [])]);
          // Otherwise choosing the same file again, once it is corrected, would do nothing.
          target.value = '';
        }}
      />
      {children}
    </label>
  );
}
