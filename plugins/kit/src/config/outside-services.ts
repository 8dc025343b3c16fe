import { createPrivateKey } from 'node:crypto';
import fs from 'node:fs';
import { isSmsTemplate, SMS_TEMPLATES, type SmsTemplate } from '@porunai/domain/orders/sms-templates';
import { check, email } from '@porunai/domain/validation/fields';
import { StartError, type StartErrors } from './start-error';
import { together, type Given } from './variables';

// No value is quoted back in an error here, because most hold a password or a key.

export interface Smtp {
  host: string;
  port: number;
  secure: boolean;
  auth: { user: string; pass: string } | undefined;
  from: string;
}

type TemplateIds = Partial<Record<SmsTemplate, string>>;

export interface Msg91 {
  apiUrl: string;
  authKey: string;
  codeTemplate: string;
  orderTemplates: TemplateIds;
  /** A template is registered with its words, so Tamil needs its own. */
  tamil: { code: string | undefined; orders: TemplateIds };
  /** It has only the one template for all news, which can no longer be used. */
  needsOrderTemplates: boolean;
  webhookSecret: string | undefined;
}

export interface WhatsApp {
  /** With the API's version. */
  apiUrl: string;
  token: string;
  phoneId: string;
  appSecret: string | undefined;
  verifyToken: string | undefined;
}

interface Razorpay {
  apiUrl: string;
  keyId: string;
  keySecret: string;
  webhookSecret: string | undefined;
}

export interface Shiprocket {
  apiUrl: string;
  email: string;
  password: string;
  /** The nickname of a pickup address that the account has. */
  pickup: string;
  webhookToken: string | undefined;
}

interface Firebase {
  projectId: string;
  apiKey: string;
  authDomain: string;
  /** Host and port. There is either this or a service account. */
  emulator: string | undefined;
  serviceAccount: { clientEmail: string; privateKey: string } | undefined;
}

/** Each is undefined until its variables are set, and the shop uses its local default. */
export interface OutsideServices {
  cloudinary: { cloud_name: string; api_key: string; api_secret: string } | undefined;
  smtp: Smtp | undefined;
  msg91: Msg91 | undefined;
  whatsapp: WhatsApp | undefined;
  firebase: Firebase | undefined;
  razorpay: Razorpay | undefined;
  shiprocket: Shiprocket | undefined;
}

const HOST = /^[\w.-]+(:\d{1,5})?$/;

function readCloudinary(given: Given): OutsideServices['cloudinary'] {
  const parts = together(given, ['CLOUDINARY_NAME', 'CLOUDINARY_KEY', 'CLOUDINARY_SECRET']);
  const url = given('CLOUDINARY_URL');
  if (!url) return parts && { cloud_name: parts[0], api_key: parts[1], api_secret: parts[2] };
  const [, api_key, api_secret, cloud_name] =
    /^cloudinary:\/\/([\w-]+):([\w-]+)@([\w-]+)(\?|$)/.exec(url) ?? [];
  if (api_key && api_secret && cloud_name) return { cloud_name, api_key, api_secret };
  throw new StartError('CLOUDINARY_URL must look like cloudinary://key:secret@cloud-name.');
}

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function readSmtp(given: Given): Smtp | undefined {
  const parts = together(given, ['SMTP_URL', 'MAIL_FROM']);
  if (!parts) return undefined;
  // Not read as a URL: people paste passwords that have a / or a # in them.
  const [, scheme, user, pass = '', host, port] =
    /^(smtps?):\/\/(?:([^:]+):(.+)@)?([\w.-]+)(?::(\d{1,5}))?\/?$/.exec(parts[0]) ?? [];
  if (!host)
    throw new StartError(
      'SMTP_URL must look like smtp://user:password@smtp.example.com:587. If the password has a # or a $, put the whole value in single quotes.',
    );
  const from = check(email, /<(.*)>$/.exec(parts[1])?.[1] ?? parts[1]);
  if (!from.ok) throw new StartError('MAIL_FROM must be an e-mail address.');
  const secure = scheme === 'smtps' || port === '465';
  return {
    host,
    port: Number(port ?? (secure ? 465 : 587)),
    secure,
    auth: user ? { user: unescaped(user), pass: unescaped(pass) } : undefined,
    from: from.value,
  };
}

function readApiUrl(given: Given, name: string, usual: string): string {
  const url = (given(name) ?? usual).replace(/\/$/, '');
  if (/^https?:\/\//.test(url) && URL.canParse(url)) return url;
  throw new StartError(`${name} must be an address such as ${usual}.`);
}

function readRazorpay(given: Given, demo: boolean): Razorpay | undefined {
  const keys = together(given, ['RAZORPAY_KEY_ID', 'RAZORPAY_KEY_SECRET']);
  const webhookSecret = given('RAZORPAY_WEBHOOK_SECRET');
  const apiUrl = readApiUrl(given, 'RAZORPAY_API_URL', 'https://api.razorpay.com').replace(/\/v1$/, '');
  if (demo && keys?.[0].startsWith('rzp_live_'))
    throw new StartError('RAZORPAY_KEY_ID is a live key (rzp_live_), and a demo must not take real money.');
  return keys && { apiUrl, keyId: keys[0], keySecret: keys[1], webhookSecret };
}

function readShiprocket(given: Given): Shiprocket | undefined {
  const parts = together(given, ['SHIPROCKET_EMAIL', 'SHIPROCKET_PASSWORD', 'SHIPROCKET_PICKUP']);
  const apiUrl = readApiUrl(given, 'SHIPROCKET_API_URL', 'https://apiv2.shiprocket.in/v1/external');
  const webhookToken = given('SHIPROCKET_WEBHOOK_TOKEN');
  return parts && { apiUrl, email: parts[0], password: parts[1], pickup: parts[2], webhookToken };
}

function readTemplateIds(given: Given, variable: string): TemplateIds {
  const ids: TemplateIds = {};
  for (const pair of (given(variable) ?? '').split(',').filter((text) => text.trim())) {
    const [, name = '', id] = /^\s*(\w+)\s*=\s*([\w-]+)\s*$/.exec(pair) ?? [];
    if (!isSmsTemplate(name) || ids[name])
      throw new StartError(
        `${variable} must look like confirmed=ID,shipped=ID, with each name once. The names are ${Object.keys(SMS_TEMPLATES).join(', ')}.`,
      );
    ids[name] = id;
  }
  return ids;
}

function readMsg91(given: Given): Msg91 | undefined {
  const parts = together(given, ['MSG91_AUTH_KEY', 'MSG91_CODE_TEMPLATE']);
  const apiUrl = readApiUrl(given, 'MSG91_API_URL', 'https://control.msg91.com');
  if (parts && !/^[!-~]+$/.test(parts[0]))
    throw new StartError('MSG91_AUTH_KEY must be the key alone, with no spaces.');
  const webhookSecret = given('MSG91_WEBHOOK_SECRET');
  if (webhookSecret && !/^[\w-]{20,200}$/.test(webhookSecret))
    throw new StartError(
      'MSG91_WEBHOOK_SECRET must be 20 to 200 letters and digits. Make one with: openssl rand -hex 20',
    );
  const orderTemplates = readTemplateIds(given, 'MSG91_ORDER_TEMPLATES');
  const templates = {
    orderTemplates,
    tamil: {
      code: given('MSG91_CODE_TEMPLATE_TA'),
      orders: readTemplateIds(given, 'MSG91_ORDER_TEMPLATES_TA'),
    },
    needsOrderTemplates: Boolean(given('MSG91_ORDER_TEMPLATE')) && Object.keys(orderTemplates).length === 0,
  };
  return parts && { apiUrl, authKey: parts[0], codeTemplate: parts[1], ...templates, webhookSecret };
}

function readWhatsApp(given: Given): WhatsApp | undefined {
  const parts = together(given, ['WHATSAPP_TOKEN', 'WHATSAPP_PHONE_ID']);
  const apiUrl = readApiUrl(given, 'WHATSAPP_API_URL', 'https://graph.facebook.com/v23.0');
  const webhook = { appSecret: given('WHATSAPP_APP_SECRET'), verifyToken: given('WHATSAPP_VERIFY_TOKEN') };
  if (!parts) return undefined;
  const [token, phoneId] = parts;
  if (!/^[!-~]+$/.test(token))
    throw new StartError('WHATSAPP_TOKEN must be the token alone, with no spaces.');
  if (!/^[\w-]+$/.test(phoneId))
    throw new StartError(
      'WHATSAPP_PHONE_ID must be the phone number ID that Meta shows, not the phone number.',
    );
  return { apiUrl, token, phoneId, ...webhook };
}

function readServiceAccount(fileOrJson = ''): Firebase['serviceAccount'] {
  try {
    const text = fileOrJson.startsWith('{') ? fileOrJson : fs.readFileSync(fileOrJson, 'utf8');
    const { client_email: clientEmail, private_key: privateKey } = JSON.parse(text.trim());
    createPrivateKey(privateKey);
    if (typeof clientEmail === 'string') return { clientEmail, privateKey };
  } catch {
    // The sentence below covers a missing file and a wrong one.
  }
  throw new StartError(
    'FIREBASE_SERVICE_ACCOUNT must be the path of the private key file (JSON) from the Firebase console, or its content.',
  );
}

function readFirebase(given: Given): Firebase | undefined {
  const parts = together(given, ['FIREBASE_PROJECT_ID', 'FIREBASE_API_KEY']);
  const emulator = given('FIREBASE_AUTH_EMULATOR_HOST');
  const account = given('FIREBASE_SERVICE_ACCOUNT');
  const authDomain = given('FIREBASE_AUTH_DOMAIN') ?? `${parts?.[0]}.firebaseapp.com`;
  if (!parts) return undefined;
  if (emulator && !HOST.test(emulator))
    throw new StartError('FIREBASE_AUTH_EMULATOR_HOST must look like 127.0.0.1:9099.');
  if (!HOST.test(authDomain))
    throw new StartError('FIREBASE_AUTH_DOMAIN must look like my-project.firebaseapp.com.');
  const serviceAccount = emulator ? undefined : readServiceAccount(account);
  return { projectId: parts[0], apiKey: parts[1], authDomain, emulator, serviceAccount };
}

export function readOutsideServices(given: Given, demo: boolean, errors: StartErrors): OutsideServices {
  return {
    cloudinary: errors.read(() => readCloudinary(given)),
    smtp: errors.read(() => readSmtp(given)),
    msg91: errors.read(() => readMsg91(given)),
    whatsapp: errors.read(() => readWhatsApp(given)),
    firebase: errors.read(() => readFirebase(given)),
    razorpay: errors.read(() => readRazorpay(given, demo)),
    shiprocket: errors.read(() => readShiprocket(given)),
  };
}
