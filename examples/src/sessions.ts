interface Session {
  user: string;
  expiresAt: number;
}

const sessions = new Map<string, Session>();

export function signIn(token: string, user: string): void {
  sessions.set(token, { user, expiresAt: Date.now() + 3_600_000 });
}

export function userOf(token: string): string | undefined {
  return sessions.get(token)?.user;
}
