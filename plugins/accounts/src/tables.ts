import type { ListedUser, User } from '@porunai/domain/api/customers/accounts';
import type { StaffRole } from '@porunai/domain/staff/roles';
import { tableOf, type StoredTime } from '@porunai/kit/db/database';
import { time, type Migrations } from '@porunai/kit/db/migrations';
import { blockedBuyers } from './blocks/tables';

/** An e-mail address or a phone number stands here only once its owner has proved it, or the admin has given it to staff. */
export interface AccountRow {
  id: string;
  name: string;
  email: string | null;
  phone: string | null;
  password_hash: string | null;
  /** Every sign-in from before this is void. */
  password_reset_at: StoredTime | null;
  provider: ListedUser['provider'];
  /** Set on the admin's account alone: the CMS user that holds its password. */
  cms_user_id: number | null;
  /** Read with the session at each request, so a change holds at once on every server. */
  staff_role: StaffRole | null;
  /** It is new or renamed, and the list of customers has yet to hear. SQLite gives it as 0 or 1. */
  is_changed: boolean | number;
  created_at: StoredTime;
}

export interface SessionRow {
  token_hash: string;
  account_id: string;
  method: User['authMethod'];
  /** The sign-in at Firebase that the session rests on: its user, and its time there. */
  firebase_uid: string | null;
  firebase_time: StoredTime | null;
  created_at: StoredTime;
  expires_at: StoredTime;
}

/** A registration. It is not an account, and opens nothing, until its address is proved. */
export interface SignUpRow {
  id: number;
  email: string;
  name: string;
  password_hash: string;
  /** The browser that registered. */
  browser: string | null;
  expires_at: StoredTime;
}

export interface LinkRow {
  token_hash: string;
  purpose: 'verify' | 'reset' | 'invite';
  email: string;
  /** A JSON list of the rate counters that its mail added to. They are given back when it is used. */
  counters: string | null;
  expires_at: StoredTime;
}

/** A password at Firebase whose address is still to be proved. */
export interface FirebaseSignUpRow {
  uid: string;
  email: string;
  name: string;
  browser: string;
  expires_at: StoredTime;
}

export interface KnownPlaceRow {
  /** A keyed hash of the e-mail address and the browser or network. */
  mark: string;
  email: string;
  kind: 'browser' | 'network';
  expires_at: StoredTime;
}

export interface AuthenticatorRow {
  account_id: string;
  /** The key that the app holds too, encrypted. */
  sealed_key: string;
  /** Two-step sign-in is on from this time. Until then, the key only waits for its first code. */
  confirmed_at: StoredTime | null;
  /** The 30-second step of the last code that was used. No code up to it works again. */
  last_step: number;
}

interface RecoveryCodeRow {
  account_id: string;
  code_hash: string;
}

export interface AddressRow {
  id: string;
  account_id: string;
  /** The address as JSON, with its keys in a fixed order, so that equal addresses are equal texts. */
  details: string;
  /** The higher, the more recently used. */
  place: number;
}

export interface FirebaseUserRow {
  uid: string;
  /** From when Firebase counted its sign-ins, when last asked. It moves on when its password is reset. */
  valid_from: StoredTime | null;
  /** Whether its password is known to be that of the address's owner, or only taken to be. Null opens nothing. */
  password_trust: 'proved' | 'assumed' | null;
  account_id: string;
}

/** Firebase's tokens can't be called back, so the shop remembers which it must refuse. */
interface FirebaseRefusalRow {
  /** A deleted user's uid, or for one ended sign-in, the uid and its time. */
  key: string;
  /** While set, the user has yet to be removed at Firebase. */
  remove_at: StoredTime | null;
  expires_at: StoredTime;
}

export const accounts = tableOf<AccountRow>('accounts');
export const sessions = tableOf<SessionRow>('account_sessions');
export const signUps = tableOf<SignUpRow>('account_sign_ups');
export const links = tableOf<LinkRow>('account_links');
export const firebaseSignUps = tableOf<FirebaseSignUpRow>('account_firebase_sign_ups');
export const knownPlaces = tableOf<KnownPlaceRow>('account_known_places');
export const authenticators = tableOf<AuthenticatorRow>('account_authenticators');
export const recoveryCodes = tableOf<RecoveryCodeRow>('account_recovery_codes');
export const addresses = tableOf<AddressRow>('account_addresses');
export const firebaseUsers = tableOf<FirebaseUserRow>('account_firebase_users');
export const firebaseRefusals = tableOf<FirebaseRefusalRow>('account_firebase_refusals');

export const migrations: Migrations = {
  '001-accounts': async ({ schema }) => {
    await schema
      .createTable('accounts', (table) => {
        table.text('id').primary();
        table.text('name').notNullable();
        table.text('email').unique();
        table.text('phone').unique();
        table.text('password_hash');
        time(table, 'password_reset_at');
        table.text('provider').notNullable();
        table.integer('cms_user_id').unique();
        time(table, 'created_at').notNullable().index();
      })
      .createTable('account_sessions', (table) => {
        table.text('token_hash').primary();
        table.text('account_id').notNullable().references('accounts.id').onDelete('CASCADE').index();
        table.text('method').notNullable();
        table.text('firebase_uid');
        time(table, 'firebase_time');
        time(table, 'created_at').notNullable();
        time(table, 'expires_at').notNullable().index();
      })
      .createTable('account_sign_ups', (table) => {
        table.increments('id');
        table.text('email').notNullable().index();
        table.text('name').notNullable();
        table.text('password_hash').notNullable();
        time(table, 'expires_at').notNullable();
      })
      .createTable('account_links', (table) => {
        table.text('token_hash').primary();
        table.text('purpose').notNullable();
        table.text('email').notNullable().index();
        time(table, 'expires_at').notNullable();
      })
      .createTable('account_addresses', (table) => {
        table.text('id').primary();
        table.text('account_id').notNullable().references('accounts.id').onDelete('CASCADE').index();
        table.text('details').notNullable();
        table.integer('place').notNullable();
      })
      .createTable('account_firebase_users', (table) => {
        table.text('uid').notNullable();
        time(table, 'valid_from');
        table.text('account_id').notNullable().references('accounts.id').onDelete('CASCADE');
        table.primary(['account_id', 'uid']);
      })
      .createTable('account_firebase_refusals', (table) => {
        table.text('key').primary();
        time(table, 'remove_at').index();
        time(table, 'expires_at').notNullable();
      });
  },
  '002-known-browsers': async (knex) => {
    await knex.schema
      .alterTable('account_sign_ups', (table) => void table.text('browser'))
      .alterTable('account_links', (table) => void table.text('counters'))
      .alterTable('account_firebase_users', (table) => void table.text('password_trust'))
      .createTable('account_firebase_sign_ups', (table) => {
        table.text('uid').primary();
        table.text('email').notNullable().index();
        table.text('name').notNullable();
        table.text('browser').notNullable();
        time(table, 'expires_at').notNullable();
      })
      .createTable('account_known_places', (table) => {
        table.text('mark').primary();
        table.text('email').notNullable().index();
        table.text('kind').notNullable();
        time(table, 'expires_at').notNullable();
      });
    await knex('account_firebase_users').update({ password_trust: 'proved' });
  },
  '003-two-step': async ({ schema }) => {
    await schema
      .createTable('account_authenticators', (table) => {
        table.text('account_id').primary().references('accounts.id').onDelete('CASCADE');
        table.text('sealed_key').notNullable();
        time(table, 'confirmed_at');
        table.integer('last_step').notNullable();
      })
      .createTable('account_recovery_codes', (table) => {
        table.text('account_id').notNullable().references('accounts.id').onDelete('CASCADE');
        table.text('code_hash').notNullable();
        table.primary(['account_id', 'code_hash']);
      });
  },
  '004-blocked-buyers': blockedBuyers,
  '005-changed-accounts': async (knex) => {
    await knex.schema.alterTable(
      'accounts',
      (table) => void table.boolean('is_changed').notNullable().defaultTo(true),
    );
    await knex.raw('create index accounts_changed on accounts (created_at) where is_changed');
  },
  '006-staff': async (knex) => {
    await knex.schema.alterTable('accounts', (table) => void table.text('staff_role'));
    await knex.raw('create index accounts_staff on accounts (created_at) where staff_role is not null');
  },
};
