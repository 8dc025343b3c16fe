import { redacted } from '@porunai/kit/logging/redaction';
import { expect, test } from 'vitest';

test.each([
  [
    'select * from "orders" where "serial" = $1 - invalid input syntax for type integer: "Gomathi "G" Nellai"',
    'select * from "orders" where "serial" = $1 - invalid input syntax for type integer: "…"',
  ],
  [
    "update `accounts` set `name` = 'O''Neil' where `id` = ? - database is locked",
    'update `accounts` set `name` = ? where `id` = ? - database is locked',
  ],
  ['Key (name)=(Gomathi (Nellai)) already exists.', 'Key (name)=(…) already exists.'],
  [
    `Unexpected token 'C', "{"street": Car Street"... is not valid JSON`,
    'Unexpected token "…"... is not valid JSON',
  ],
  ['550 <gomathi.n+shop@gmail.com> is unknown, and so is name@okbank', '550 <…> is unknown, and so is …'],
  ['No route to +919000000001, 90000 00002 or 09000000003', 'No route to …, … or …'],
  ['GET /api/verify-email?token=abc&x=1 with Bearer abc', 'GET /api/verify-email?… with Bearer …'],
  ['postgres://shop:hunter2@db/shop is down', 'postgres://…@db/shop is down'],
  ['The key a secret of the shop is wrong', 'The key … is wrong'],
])('the log keeps nothing personal of: %s', (text, kept) => {
  expect(redacted(text, ['a secret of the shop'])).toBe(kept);
});

test.each([
  'insert into "accounts" ("email") values ($1) - duplicate key value violates unique constraint "accounts_email"',
  'select 1 from "orders" - relation "orders" does not exist',
  "Cannot read properties of undefined (reading 'sku')",
  'Message 12 (mail, order-paid) was not sent: EENVELOPE RCPT TO 451. It is tried again in 30 s.',
  "Order 100023 can't be opened: connect ECONNREFUSED 127.0.0.1:5432",
])('the log keeps what explains a failure: %s', (text) => {
  expect(redacted(text, [])).toBe(text);
});
