import { Button, DesignSystemProvider, Dialog, Field, lightTheme, TextInput } from '@strapi/design-system';
import { useState, type FormEvent, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { theme } from './theme';

const THEME = { ...lightTheme, colors: { ...lightTheme.colors, ...theme.light.colors } };

/** Gives the reason when the code is refused, and nothing when the dialog has done its job. */
type TryCode = (code: string) => Promise<string | undefined>;

interface Props {
  hint: string;
  tryCode: TryCode;
  onClose(): void;
}

function CodeDialog({ hint, tryCode, onClose }: Props): ReactNode {
  const [code, setCode] = useState('');
  const [error, setError] = useState<string>();
  const [isBusy, setBusy] = useState(false);

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (isBusy) return;
    setBusy(true);
    const refusal = await tryCode(code);
    if (!refusal) return onClose();
    setError(refusal);
    setBusy(false);
  }

  return (
    <Dialog.Root open onOpenChange={() => isBusy || onClose()}>
      <Dialog.Content onOpenAutoFocus={(event) => event.preventDefault()} aria-describedby={undefined}>
        <form onSubmit={submit}>
          <Dialog.Header>Two-step sign-in</Dialog.Header>
          <Dialog.Body>
            <Field.Root name="code" hint={hint} error={error} width="100%">
              <Field.Label>Code</Field.Label>
              <TextInput
                autoFocus
                autoComplete="one-time-code"
                autoCapitalize="none"
                value={code}
                onChange={(event) => setCode(event.target.value)}
              />
              <Field.Hint />
              <Field.Error />
            </Field.Root>
          </Dialog.Body>
          <Dialog.Footer>
            <Dialog.Cancel>
              <Button fullWidth type="button" variant="tertiary">
                Cancel
              </Button>
            </Dialog.Cancel>
            <Button fullWidth type="submit" loading={isBusy}>
              Sign in
            </Button>
          </Dialog.Footer>
        </form>
      </Dialog.Content>
    </Dialog.Root>
  );
}

/** Shows the dialog until a code is taken or it is closed. */
export function askForCode(hint: string, tryCode: TryCode): Promise<void> {
  const root = createRoot(document.createElement('div'));
  return new Promise((resolve) => {
    const close = (): void => {
      root.unmount();
      resolve();
    };
    root.render(
      <DesignSystemProvider theme={THEME}>
        <CodeDialog hint={hint} tryCode={tryCode} onClose={close} />
      </DesignSystemProvider>,
    );
  });
}
