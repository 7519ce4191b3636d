import { hkdfSync, randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { EncryptJWT, type JWTPayload, jwtDecrypt } from "jose";
import type { Environment } from "../../platform/environment.js";
import type { Database } from "../../store/schema.js";

const OPERATOR_SECONDS = 7 * 24 * 60 * 60;
/** As long as the token that GitHub gives. */
const PERSON_SECONDS = 8 * 60 * 60;

export interface Person {
  login: string;
  /** Their token for GitHub. The server keeps no copy. */
  token: string;
}

export interface Session {
  id: string;
  /** Absent for the operator. */
  person?: Person;
}

/** A cookie that only the replicas can read or write. Changing any of the dashboard's secrets makes it void. */
export class SealedCookie<Content> {
  readonly #name: string;
  readonly #key: Uint8Array;
  readonly #isPublicUrlSecure: boolean;

  constructor(name: string, { PRIVATE_KEY, DASHBOARD_TOKEN, GITHUB_CLIENT_SECRET, PUBLIC_URL }: Environment) {
    // With the private key in it, a cookie is of no use for guessing a weak token.
    const secrets = JSON.stringify([PRIVATE_KEY, DASHBOARD_TOKEN, GITHUB_CLIENT_SECRET]);
    this.#name = name;
    this.#key = new Uint8Array(hkdfSync("sha256", secrets, "", name, 32));
    this.#isPublicUrlSecure = PUBLIC_URL?.startsWith("https:") ?? false;
  }

  async read({ headers }: IncomingMessage): Promise<Content | undefined> {
    const [, sealed] = new RegExp(`(?:^|; *)${this.#name}=([\\w.-]+)`).exec(headers.cookie ?? "") ?? [];
    const opened = sealed ? await jwtDecrypt(sealed, this.#key).catch(() => undefined) : undefined;
    return opened?.payload as Content | undefined;
  }

  async set(request: IncomingMessage, content: Content, seconds: number): Promise<string> {
    const sealed = await new EncryptJWT(content as JWTPayload)
      .setProtectedHeader({ alg: "dir", enc: "A256GCM" })
      .setExpirationTime(`${seconds}s`)
      .encrypt(this.#key);
    return this.#header(request, sealed, seconds);
  }

  clear(request: IncomingMessage): string {
    return this.#header(request, "", 0);
  }

  #header({ headers }: IncomingMessage, value: string, seconds: number): string {
    const isSecure =
      this.#isPublicUrlSecure ||
      [headers.origin, headers["x-forwarded-proto"]].some((header) => /^https\b/i.test(String(header)));
    return `${this.#name}=${value}; Path=/dashboard; Max-Age=${seconds}; HttpOnly; SameSite=Lax${isSecure ? "; Secure" : ""}`;
  }
}

/** The database lists each session, so that signing out also ends any copy of its cookie, on every replica. */
export class Sessions {
  readonly #database: Database;
  readonly #cookie: SealedCookie<Session>;

  constructor(database: Database, environment: Environment) {
    this.#database = database;
    this.#cookie = new SealedCookie("handoff_gate", environment);
  }

  /** Gives the cookie to set. */
  async begin(request: IncomingMessage, person?: Person): Promise<string> {
    const [id, seconds] = [randomUUID(), person ? PERSON_SECONDS : OPERATOR_SECONDS];
    await this.#database
      .insertInto("sessions")
      .values({ id, expires_at: Date.now() + seconds * 1000 })
      .execute();
    return this.#cookie.set(request, { id, person }, seconds);
  }

  async of(request: IncomingMessage): Promise<Session | undefined> {
    const session = await this.#cookie.read(request);
    if (!session) return undefined;
    const listed = this.#database.selectFrom("sessions").select("id").where("id", "=", session.id);
    return (await listed.executeTakeFirst()) && session;
  }

  /** Gives the cookies to set: none for a form on another site, which comes without ours. */
  async end(request: IncomingMessage): Promise<string[]> {
    const session = await this.#cookie.read(request);
    if (!session) return [];
    await this.#database.deleteFrom("sessions").where("id", "=", session.id).execute();
    return [this.#cookie.clear(request)];
  }
}
