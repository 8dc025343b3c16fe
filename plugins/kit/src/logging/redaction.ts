import type { Environment } from '../config/environment';

// The shop's own sentences hold nothing personal. Those of a database, a parser or a service may quote what it was given.

const MOST_KEPT = 2000;
const SQL = /^(?:select|insert|update|delete|with|create|alter|drop) .*? - /is;
/** After these words, what is quoted is a name from the code. */
const NAMES_CODE = /\b(relation|table|column|constraint|index|module|reading|setting) $/;
const GIVEAWAYS = [
  /(?<=:\/\/)\S+(?=@)/g,
  /(?<=\w\?)\w+=\S*/g,
  /[\w.+%-]+@\w[\w.-]*/g,
  /(?<!\w)(\+?91[ -]?|0)?[6-9]\d{4}[ -]?\d{5}(?!\w)/g,
  /(?<=Bearer )\S+|eyJ[\w.-]+|[\w-]{40,}/g,
  /(?<==\().*(?=\))/g,
];

export function secretsIn({
  adminPassword,
  smtp,
  msg91,
  whatsapp,
  razorpay,
  cloudinary,
  shiprocket,
}: Environment): string[] {
  const keys = [razorpay?.keySecret, razorpay?.webhookSecret, cloudinary?.api_key, cloudinary?.api_secret];
  const ofWhatsApp = [whatsapp?.token, whatsapp?.appSecret, whatsapp?.verifyToken];
  return [
    adminPassword,
    smtp?.auth?.pass,
    msg91?.authKey,
    msg91?.webhookSecret,
    ...ofWhatsApp,
    shiprocket?.password,
    shiprocket?.webhookToken,
    ...keys,
  ].flatMap((secret) => (secret && secret.length >= 8 ? secret : []));
}

/** From the first quotation that isn't a name to the last quote mark, since a quoted value may hold quote marks itself. */
function withoutQuotations(text: string): string {
  for (const { index } of text.matchAll(/(?<![\w"'])["']/g)) {
    if (NAMES_CODE.test(text.slice(0, index))) continue;
    return text.slice(0, index) + text.slice(index).replace(/^.*["']/s, '"…"');
  }
  return text;
}

/** A text without secrets, addresses, phone numbers, tokens and quoted values. A query keeps its names. */
export function redacted(text: string, secrets: string[]): string {
  const whole = secrets.reduce((rest, secret) => rest.replaceAll(secret, '…'), text);
  const query = SQL.exec(whole)?.[0] ?? '';
  const bare = query.replace(/'(?:[^']|'')*'/g, '?').replace(/^(.{1000}).+/s, '$1… - ');
  const words = withoutQuotations(whole.slice(query.length, query.length + MOST_KEPT));
  return GIVEAWAYS.reduce((rest, pattern) => rest.replace(pattern, '…'), bare + words);
}
