import { MIN_PASSWORD } from '@porunai/domain/identity/sign-up-rules';
import { Eye, EyeOff } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { signInText } from '../../../text/sign-in-text';
import { TextField } from '../../../ui/forms/field';
import styles from './sign-in.module.css';

export function PasswordField(props: ComponentProps<typeof TextField>): ReactNode {
  const [isShown, setShown] = useState(false);
  return (
    <div className={styles.password}>
      <TextField name="password" type={isShown ? 'text' : 'password'} autoCapitalize="none" {...props} />
      <button type="button" onClick={() => setShown(!isShown)}>
        {isShown ? <EyeOff size={18} /> : <Eye size={18} />}
        {signInText(isShown ? 'hidePassword' : 'showPassword')}
      </button>
    </div>
  );
}

export function NewPasswordField(props: ComponentProps<typeof TextField>): ReactNode {
  const hint = signInText('passwordHint', { length: MIN_PASSWORD });
  return <PasswordField autoComplete="new-password" hint={hint} {...props} />;
}
