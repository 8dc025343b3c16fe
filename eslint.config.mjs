import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const SOURCE = ['{domain,plugins,cms,cli,storefront}/**/*.{ts,tsx}'];

// Words on the screen come from a message catalogue, so that the shop can be translated.
const WORDS = String.raw`/\p{L}/u`;
const SPOKEN = '/^(alt|aria-label|description|error|hint|label|legend|page|placeholder|reason|title)$/';
const UNTRANSLATED = [
  `JSXText[value=${WORDS}]`,
  `JSXAttribute[name.name=${SPOKEN}] > Literal[value=${WORDS}]`,
  `JSXElement > JSXExpressionContainer > Literal[value=${WORDS}]`,
  `JSXElement > JSXExpressionContainer > :matches(ConditionalExpression, LogicalExpression) > Literal[value=${WORDS}]`,
  `JSXElement > JSXExpressionContainer > TemplateLiteral > TemplateElement[value.raw=${WORDS}]`,
].map((selector) => ({ selector, message: 'Put this text in a message catalogue.' }));

export default defineConfig(
  { ignores: ['**/dist/', '.build/', 'data/', 'cms/.strapi/', 'test-results/'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  // Tests are not type-checked, so nothing else finds a name that was never imported.
  { files: ['tests/**/*.ts'], rules: { 'no-undef': 'error' } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: SOURCE,
    languageOptions: {
      parserOptions: {
        project: ['./tsconfig.json', './storefront/tsconfig.json', './plugins/catalogue/admin/tsconfig.json'],
      },
    },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      // A query that nobody awaits would run outside its transaction, or never.
      '@typescript-eslint/no-floating-promises': ['error', { checkThenables: true }],
    },
  },
  {
    files: ['{storefront/src,plugins/*/admin,cms/src/admin}/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  { files: ['storefront/src/**/*.{ts,tsx}'], rules: { 'no-restricted-syntax': ['error', ...UNTRANSLATED] } },
);
