import { Button, DesignSystemProvider, Dialog, Flex, Typography } from '@strapi/design-system';
import type { MouseEvent } from 'react';
import { createRoot } from 'react-dom/client';

interface Question {
  title: string;
  lines: string[];
  /** The words on the two buttons. */
  yes: string;
  no: string;
}

/** Asks in a dialog of its own, over whatever is open. The focus starts on No. */
export function confirm({ title, lines, yes, no }: Question): Promise<boolean> {
  const root = createRoot(document.createElement('div'));
  return new Promise((resolve) => {
    const answer = (isYes: boolean): void => {
      root.unmount();
      resolve(isYes);
    };
    root.render(
      <DesignSystemProvider>
        <Dialog.Root open onOpenChange={() => answer(false)}>
          <Dialog.Content>
            <Dialog.Header>{title}</Dialog.Header>
            <Dialog.Body>
              <Dialog.Description>
                <Flex
                  tag="span"
                  direction="column"
                  alignItems="stretch"
                  gap={2}
                  maxHeight="50vh"
                  overflow="auto"
                >
                  {lines.map((line, index) => (
                    <Typography key={index} style={{ overflowWrap: 'anywhere' }}>
                      {line}
                    </Typography>
                  ))}
                </Flex>
              </Dialog.Description>
            </Dialog.Body>
            <Dialog.Footer>
              <Dialog.Cancel>
                <Button fullWidth variant="tertiary">
                  {no}
                </Button>
              </Dialog.Cancel>
              <Button
                fullWidth
                variant="danger-light"
                // The second half of a double click on what opened the dialog is no answer.
                onClick={({ detail }: MouseEvent) => detail < 2 && answer(true)}
              >
                {yes}
              </Button>
            </Dialog.Footer>
          </Dialog.Content>
        </Dialog.Root>
      </DesignSystemProvider>,
    );
  });
}
