import { Search } from 'lucide-react';
import type { FormEvent, ReactNode } from 'react';
import { TextField } from './field';
import styles from './search-box.module.css';

interface Props {
  label: string;
  /** The query parameter, so that the form also works before scripts have loaded. */
  name: string;
  value: string;
  onSearch(words: string): void;
}

export function SearchBox({ label, name, value, onSearch }: Props): ReactNode {
  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    onSearch(String(new FormData(event.currentTarget).get(name)).trim());
  }
  return (
    <form role="search" className={styles.box} onSubmit={submit}>
      <TextField
        key={value}
        type="search"
        name={name}
        label={label}
        hideLabel
        placeholder={label}
        defaultValue={value}
        maxLength={100}
      />
      <button type="submit" aria-label={label}>
        <Search size={20} />
      </button>
    </form>
  );
}
