import { drive } from "../../core/work.js";
import { findSecrets } from "./secrets.js";

// The last label rules out `pkg@1.2.3` and `icon@2x.png`; the lookahead, `git@host.com:owner/repo`.
const EMAIL =
  /(?<![\p{L}\p{N}._%+-])[\p{L}\p{N}._%+-]+@(?!\dx\.)(?:[\p{L}\p{N}-]{1,63}\.){1,8}\p{L}{2,24}(?![\p{L}\p{N}]|\.\p{L}|:[\w.-]{1,40}\/|:\d)/gu;
const CARD =
  /(?<![\w.-])[2-6]\d{3}(?:\d{10,15}|([ -])\d{6}\1\d{4,5}|([ -])\d{4}\2\d{4}\2\d{4})(?!\w|[.-]\d)/g;
const INTERNATIONAL_PHONE =
  /(?<![\w+])\+[1-9]\d{0,14}(?:[ .-]?\(\d{1,4}\)\d{0,8})?(?:[ .-]\d{1,10}){0,5}(?!\w)/g;
const NATIONAL_PHONE =
  /(?<![\w.:/#-])(?:(?:1[ .-])?(?:\(\d{3}\) ?\d{3}[ .-]|[2-9]\d{2}([.-])\d{3}\1)\d{4}|0[1-9]\d{0,3}[ -]\d{3,4}[ -]?\d{4}|0[1-9]\d{3} \d{6}|0[1-9](?:[ .]\d\d){4})(?!\w|[.-]\d)/g;
const LABELLED_PHONE =
  /(\b(?:(?:tele)?phone|tel|mobile|cell|fax|call)\b[ \t"':=.]{1,6})(\d[\d -]{7,16}\d)(?!\w)/gi;

const digitsOf = (text: string) => text.replace(/\D/g, "");

function passesLuhn(number: string): boolean {
  const digits = Array.from(digitsOf(number), Number).reverse();
  const sum = digits.reduce(
    (total, digit, index) => total + (index % 2 ? (digit * 2) % 9 || digit : digit),
    0,
  );
  return sum % 10 === 0;
}

/** A signed decimal or a diff's `+1200 -340` is not a phone number, and neither is a date. */
const isPhone = (text: string) =>
  /^\d{9,15}$/.test(digitsOf(text)) && !/^\+\d+\.\d+$|\d{4}-\d\d-\d\d/.test(text);

/** Text fit for an audit log: without secrets, e-mail addresses, phone numbers and card numbers. */
export async function redactText(text: string): Promise<string> {
  let [kept, read] = ["", 0];
  for (const { start, end } of await drive(findSecrets(text))) {
    kept += `${text.slice(read, start)}[secret]`;
    read = end;
  }
  return (kept + text.slice(read))
    .replace(EMAIL, "[email]")
    .replace(CARD, (number) => (passesLuhn(number) ? "[card]" : number))
    .replace(INTERNATIONAL_PHONE, (number) => (isPhone(number) ? "[phone]" : number))
    .replace(NATIONAL_PHONE, "[phone]")
    .replace(LABELLED_PHONE, (whole, label: string, number: string) =>
      isPhone(number) ? `${label}[phone]` : whole,
    );
}
